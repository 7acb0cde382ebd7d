package org.fovea.templates.internal;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;

/** Takes one event through a template's rule of phase 3 and its post-iteration block. Knows only the API. */
final class Trip implements Agenda {
    private final List<Object> said = new ArrayList<>();
    private final ScenarioTemplate template;

    /** In the rule, {@code SAY(} hands a value out and {@code FROM} names the stream. */
    Trip(TemplateRepository repository, String engine, String prefix, String rule, String block) {
        String drl = rule.replace("FROM", "from entry-point \"$${{lockedArea?Load}}\"")
                .replace("SAY(", "CONTEXT.addToSet(\"$$said\", ");
        String text = Templates.withoutRule(Templates.with(
                "name \"test\";",
                "name \"test\"; drools prefix [DROOLS_TEMPLATE] " + prefix + " [/DROOLS_TEMPLATE];",
                "/*builder*/",
                "rule [DROOLS_TEMPLATE] " + drl + " end [/DROOLS_TEMPLATE] publishes no stream manipulates context;",
                "/*post*/",
                "$$said = []; " + block));
        this.template = repository.deploy(
                new SourceFile("t.sptl", text), Templates.KNOWLEDGE, new TemplateOptions(Map.of(), engine));
    }

    ScenarioTemplate template() {
        return template;
    }

    /** What the rule said, and then the value of the block. */
    List<Object> run() {
        ProcessingContext context = Templates.iteration(template, new HashMap<>());
        RuleInstance instance = template.processing().builder().build(context).get(0);
        try (RuleGroup group = instance.rule().instantiate(List.of(instance.binding()), 0, this)) {
            group.insert(0, 0, new MeasurementEvent("t:p2", 0, 4, null));
            group.fire(0, 0);
        }
        said.add(template.processing().postIteration().evaluate(context));
        return said;
    }

    @Override
    public RuleContext context() {
        return (RuleContext) Proxy.newProxyInstance(
                Trip.class.getClassLoader(), new Class<?>[] {RuleContext.class}, (proxy, method, arguments) -> {
                    said.add(arguments[1]);
                    return null;
                });
    }

    @Override
    public void firing(Supplier<Map<String, Object>> variables) {}

    @Override
    public void failed(TemplateException error) {
        said.add(error.problem());
    }
}
