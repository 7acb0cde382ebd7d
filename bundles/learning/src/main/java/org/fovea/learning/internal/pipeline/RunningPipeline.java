package org.fovea.learning.internal.pipeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.fovea.api.events.Event;
import org.fovea.api.functions.Functions;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** Passes events and heartbeats through the steps, in their order. A step's mistake costs only that step's work. */
final class RunningPipeline implements Operator {
    private final ProgramHost host;
    private final Functions functions;
    private final List<Stage> stages = new ArrayList<>();
    private final Map<Input, List<Consumer<Event>>> readers = new HashMap<>();

    /** A step takes its state over if its settings are as they were. */
    RunningPipeline(Pipeline pipeline, ProgramHost host, Map<?, ?> saved) {
        this.host = host;
        this.functions = pipeline.functions();
        for (Step step : pipeline.steps()) {
            Object state = saved.get(step.name()) instanceof List<?> kept
                            && step.settings().equals(kept.get(0))
                    ? kept.get(1)
                    : null;
            List<Consumer<Event>> next = readersOf(step.asInput());
            Stage stage = new Stage(
                    step, step.plan().open((node, value, fields) -> emit(step, next, node, value, fields), state));
            stages.add(stage);
            IntStream.range(0, step.sources().size())
                    .forEach(input -> readersOf(step.sources().get(input)).add(event -> push(stage, input, event)));
        }
    }

    private List<Consumer<Event>> readersOf(Input input) {
        return readers.computeIfAbsent(Pipeline.withoutPlace(input), first -> new ArrayList<>());
    }

    @Override
    public void receive(Input input, Event event) {
        Event stamped = event.time() == host.now()
                ? event
                : new Event(event.type(), event.node(), host.now(), event.value(), event.text(), event.fields());
        readersOf(input).forEach(reader -> reader.accept(stamped));
    }

    private void push(Stage stage, int input, Event event) {
        // What an earlier step makes on a heartbeat does not belong to a window that ends at this same time.
        if (stage.instance.nextHeartbeat() <= event.time()) {
            guarded(stage, () -> stage.instance.heartbeat(event.time()));
        }
        guarded(stage, () -> stage.instance.push(input, event));
    }

    private void emit(
            Step step,
            List<Consumer<Event>> next,
            @Nullable String node,
            double value,
            Map<String, @Nullable Object> fields) {
        Event event = new Event(step.name(), node, host.now(), value, null, withVersions(step, fields));
        host.publish(event);
        if (step.logged()) {
            Map<String, @Nullable Object> line = new LinkedHashMap<>();
            line.put("output", step.name());
            line.put("node", node);
            line.put("value", Double.isNaN(value) ? null : value);
            line.put("fields", event.fields());
            line.put("causes", List.of());
            host.match(step.name(), event.time(), line);
        }
        next.forEach(reader -> reader.accept(event));
    }

    private Map<String, @Nullable Object> withVersions(Step step, Map<String, @Nullable Object> fields) {
        if (step.models().isEmpty()) {
            return fields;
        }
        Map<String, Object> versions = new LinkedHashMap<>();
        for (String name : step.models()) {
            Optional.ofNullable(functions.findModel(name, host.now()))
                    .ifPresent(model -> versions.put(name, (long) model.version()));
        }
        Map<String, @Nullable Object> all = new LinkedHashMap<>(fields);
        all.put("modelVersions", versions);
        return all;
    }

    @Override
    public long nextWake() {
        long next = NEVER;
        for (Stage stage : stages) {
            next = Math.min(next, stage.instance.nextHeartbeat());
        }
        return next;
    }

    @Override
    public void wake() {
        stages.forEach(stage -> guarded(stage, () -> stage.instance.heartbeat(host.now())));
    }

    @Override
    public void finish() {
        stages.forEach(stage -> guarded(stage, stage.instance::done));
    }

    @Override
    public Object save() {
        Map<String, Object> state = new LinkedHashMap<>();
        stages.forEach(stage -> state.put(
                stage.step.name(), new ArrayList<>(Arrays.asList(stage.step.settings(), stage.instance.save()))));
        return state;
    }

    @Override
    public void close() {
        stages.forEach(stage -> stage.instance.close());
    }

    private void guarded(Stage stage, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            TemplateException problem = TemplateException.at(stage.step.position(), e);
            host.problem(Objects.requireNonNull(problem.position()), problem.problem());
        }
    }

    private record Stage(Step step, StreamOperator.Instance instance) {}
}
