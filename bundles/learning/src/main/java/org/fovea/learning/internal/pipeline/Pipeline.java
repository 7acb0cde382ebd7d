package org.fovea.learning.internal.pipeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    @Override
    public Operator open(ProgramHost host, @Nullable Object state) {
        return new RunningPipeline(this, host, state instanceof Map<?, ?> saved ? saved : Map.of());
    }

    private Map<Input, Input> outside() {
        Map<Input, Input> inputs = new LinkedHashMap<>();
        steps.forEach(step -> step.sources().forEach(source -> inputs.putIfAbsent(withoutPlace(source), source)));
        steps.forEach(step -> inputs.remove(step.asInput()));
        return inputs;
    }
}
