package org.fovea.learning.internal.pipeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.fovea.api.events.FieldType;
import org.fovea.api.functions.Functions;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.program.Outlet;
import org.fovea.api.program.Program;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.Diagnostic;
import org.jspecify.annotations.Nullable;

/** A checked pipeline. Each step is an outlet. */
record Pipeline(List<Step> steps, List<Diagnostic> warnings, Functions functions) implements Program {
    /** The same for two places that name one source. */
    static Input withoutPlace(Input input) {
        if (input instanceof Input.Readings readings) {
            return new Input.Readings(readings.type(), Set.of(), Map.of());
        }
        if (input instanceof Input.Results results) {
            return new Input.Results(results.template(), null);
        }
        return input instanceof Input.Stream stream ? new Input.Stream(stream.name(), null) : input;
    }

    @Override
    public List<Input> inputs() {
        return List.copyOf(outside().values());
    }

    @Override
    public List<Outlet> outlets() {
        Map<Input, List<Input>> causes = new HashMap<>();
        outside().forEach((source, input) -> causes.put(source, List.of(input)));
        List<Outlet> outlets = new ArrayList<>();
        for (Step step : steps) {
            List<Input> own = step.sources().stream()
                    .flatMap(source -> causes.getOrDefault(withoutPlace(source), List.of()).stream())
                    .distinct()
                    .toList();
            causes.put(step.asInput(), own);
            outlets.add(new Outlet(step.name(), own, step.position()));
        }
        return outlets;
    }

    /** Each step names the versions that it used, among the fields that later steps see. */
    @Override
    public boolean namesModelVersions() {
        return true;
    }

    @Override
    public Operator open(ProgramHost host, @Nullable Object state) {
        return new RunningPipeline(this, host, state instanceof Map<?, ?> saved ? saved : Map.of());
    }

    private Map<Input, Input> outside() {
        Map<Input, Input> inputs = new LinkedHashMap<>();
        steps.forEach(step -> step.sources().forEach(source -> inputs.putIfAbsent(withoutPlace(source), source)));
        steps.forEach(step -> inputs.remove(step.asInput()));
        inputs.replaceAll((source, input) -> input instanceof Input.Readings readings
                ? new Input.Readings(readings.type(), Set.of(), fieldsRead(source))
                : input);
        return inputs;
    }

    /** By the steps that read a source, or read a step that passes its fields on. */
    private Map<String, FieldType> fieldsRead(Input source) {
        Set<Input> carriers = new HashSet<>(Set.of(source));
        Map<String, FieldType> fields = new TreeMap<>();
        for (Step step : steps) {
            if (step.sources().stream().anyMatch(carriers::contains)) {
                step.fieldsRead().forEach(field -> fields.put(field, FieldType.ANY));
                if (step.plan().fields() == null) {
                    carriers.add(step.asInput());
                }
            }
        }
        return fields;
    }
}
