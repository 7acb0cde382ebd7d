package org.fovea.focus.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.Iteration;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.Expression;
import org.fovea.api.template.FocusedSituationProcessing;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.Topology;
import org.fovea.api.topology.TopologyRunner;
import org.jspecify.annotations.Nullable;

/** The steps of one iteration, in the model's order. */
final class IterationRun {
    private final ScenarioTemplate template;
    private final FocusedSituationProcessing processing;
    private final Iteration iteration;
    private final AreaRegistration registration;
    private final TopologyRunner topologies;
    private final PlainData data;
    private final PublishedValues published;
    private final Map<String, @Nullable Object> variables;
    private final IterationContext context;
    private final UsedModels models;
    private final @Nullable Tracer tracer;
    private final List<Map<String, @Nullable Object>> interimResults = new ArrayList<>();

    IterationRun(ScenarioTemplate template, Iteration iteration, TopologyRunner topologies) {
        this.template = template;
        this.processing = template.processing();
        this.iteration = iteration;
        this.registration = iteration.state().registration();
        this.topologies = topologies;
        this.data = new PlainData(template.functions(), iteration.budgets());
        this.published = new PublishedValues(data);
        this.variables = new LinkedHashMap<>();
        this.context = new IterationContext(template, iteration, variables);
        this.models = new UsedModels(template, iteration.state(), variables);
        context.useModels(models);
        this.tracer = iteration.traced() ? new Tracer(variables, published) : null;
    }

    IterationOutcome run() {
        IterationOutcome.Next next;
        List<IterationOutcome.Continue> parts;
        try {
            variables.putAll(data.thaw(iteration.state().context()));
            stepDone(null);
            if (registration.iteration() == 1) {
                models.noteThoseThatIndicated();
                step("contextInitialization", processing.contextInitialization());
            }
            step("preIteration", processing.preIteration());
            stream(processing.builder().build(context));
            step("postIteration", processing.postIteration());
            publishInterimResults();
            parts = new Splitting(template, iteration, data).parts(context, variables);
            next = terminateOrContinue();
        } catch (TemplateException e) {
            stepDone("until the error");
            parts = List.of();
            next = new IterationOutcome.Fail(
                    Objects.requireNonNullElse(e.position(), processing.position()), e.problem());
        }
        return new IterationOutcome(List.copyOf(interimResults), next, parts, tracer == null ? null : tracer.trace());
    }

    private void step(String name, @Nullable Expression function) {
        if (function != null) {
            function.evaluate(context);
            stepDone(name);
        }
    }

    private void stepDone(@Nullable String name) {
        if (tracer != null) {
            tracer.stepDone(name);
        }
    }

    private void stream(List<RuleInstance> rules) {
        if (tracer != null) {
            tracer.built(rules);
        }
        rules.forEach(this::requireInFocus);
        TimeFrame frame = registration.frame();
        EventBatch events = iteration.events();
        try (Topology topology =
                topologies.start(rules, frame.start(), new IterationHost(context, iteration.budgets(), tracer))) {
            topology.advance(events.slice(events.indexOf(frame.start()), events.size()), frame.end(), Workers.SINGLE);
        }
        stepDone("rules");
    }

    private void requireInFocus(RuleInstance rule) {
        for (StreamRef input : rule.binding().inputs()) {
            if (input instanceof StreamRef.External stream
                    && !DerivedInput.isWhole(template.knowledge().streams(), stream.stream())
                    && !registration.focus().contains(stream.node())) {
                throw new TemplateException(
                        rule.template().position(),
                        "this rule reads " + stream + ", but " + stream.node() + " is not in the focus area");
            }
        }
    }

    private void publishInterimResults() {
        for (FocusedSituationProcessing.PublishRule rule : processing.publishRules()) {
            if (rule.condition().holds(context)) {
                interimResults.add(values(rule.variables(), rule.condition()));
            }
        }
    }

    private IterationOutcome.Next terminateOrContinue() {
        for (FocusedSituationProcessing.TerminationRule rule : processing.terminationRules()) {
            if (rule.condition().holds(context)) {
                return new IterationOutcome.Terminate(
                        rule.condition().position(),
                        rule.variables().isEmpty(),
                        values(rule.variables(), rule.condition()),
                        rule.keepRegistration().holds(context),
                        template.identity().reidentification() == null ? Map.of() : data.freeze(variables));
            }
        }
        return context.nextRequest(processing.next(), data);
    }

    private Map<String, @Nullable Object> values(List<String> names, Expression statement) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        try {
            names.forEach(name -> values.put(name.substring("$$".length()), published.of(name, context.get(name))));
        } catch (TemplateException e) {
            throw TemplateException.at(statement.position(), e);
        }
        models.addTo(values);
        return Collections.unmodifiableMap(values);
    }
}
