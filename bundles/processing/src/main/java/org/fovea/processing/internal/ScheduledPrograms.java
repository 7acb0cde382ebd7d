package org.fovea.processing.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.RunningPrograms;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.program.Input;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** The programs on one schedule: how they come, go, are told and are saved. */
final class ScheduledPrograms implements RunningPrograms, AutoCloseable {
    private final SortedMap<String, ScheduledProgram> byName = new TreeMap<>(NaturalOrder::compare);
    private final Surroundings around;
    private final ProgramWork work;
    private final Schedule schedule;
    private final Supplier<Dependencies> templates;
    private final Runnable rearrange;

    /** Its owner gives the dependencies among the templates, and hears when the programs have changed. */
    ScheduledPrograms(
            Surroundings around,
            ProgramWork work,
            Schedule schedule,
            Supplier<Dependencies> templates,
            Runnable rearrange) {
        this.around = around;
        this.work = work;
        this.schedule = schedule;
        this.templates = templates;
        this.rearrange = rearrange;
    }

    /** Throws an InputException if one cannot be opened. */
    void restore(List<ProcessingState.Program> saved, Function<String, CompiledProgram> versions) {
        for (ProcessingState.Program program : saved) {
            byName.put(program.name(), new ScheduledProgram(program, versions.apply(program.version()), around));
        }
    }

    List<CompiledProgram> compiled() {
        return byName.values().stream().map(ScheduledProgram::compiled).toList();
    }

    /** Puts each program after the writers of the streams that it reads, as far as there is such an order. */
    void arrange(Dependencies dependencies) {
        Map<String, Integer> depths = new HashMap<>();
        for (String stream : dependencies.order()) {
            depths.put(
                    stream,
                    1
                            + dependencies.watches().getOrDefault(stream, List.of()).stream()
                                    .mapToInt(input -> depths.getOrDefault(input, 0))
                                    .max()
                                    .orElse(0));
        }
        Map<String, Integer> places = new HashMap<>();
        byName.forEach((name, program) -> places.put(name, depth(program.compiled(), depths)));
        work.setPrograms(byName.values().stream()
                .sorted(Comparator.comparingInt(program -> places.getOrDefault(program.name(), 0)))
                .toList());
    }

    private static int depth(CompiledProgram reader, Map<String, Integer> depths) {
        return reader.program().inputs().stream()
                .filter(input -> !(input instanceof Input.Readings))
                .flatMap(input -> depths.entrySet().stream().filter(entry -> Dependencies.takes(input, entry.getKey())))
                .mapToInt(Map.Entry::getValue)
                .max()
                .orElse(0);
    }

    @Override
    public void deploy(String version, CompiledProgram program, @Nullable Object inherited, ResultReceiver receiver) {
        String name = program.name();
        List<CompiledProgram> all = new ArrayList<>(compiled());
        all.removeIf(other -> other.name().equals(name));
        all.add(program);
        templates.get().with(all).requireNoCycle(program);

        ScheduledProgram before = byName.get(name);
        Object state = before == null ? inherited : before.snapshot().state();
        byName.put(
                name,
                new ScheduledProgram(new ProcessingState.Program(name, version, false, false, state), program, around));
        if (before != null) {
            before.close();
        }
        rearrange.run();
        if (around.timeline().hasStarted()) {
            work.start();
        }
        work.settle();
        schedule.deliver(receiver);
    }

    @Override
    public void remove(String name) {
        ScheduledProgram program = byName.remove(name);
        if (program != null) {
            program.close();
            rearrange.run();
        }
    }

    @Override
    public @Nullable Object tell(
            String name, Map<String, @Nullable Object> message, String author, ResultReceiver receiver) {
        ScheduledProgram program = running(name);
        Object reply = program.tell(message, author);
        work.retime(program);
        work.settle();
        schedule.deliver(receiver);
        return reply;
    }

    @Override
    public @Nullable Object ask(String name, Map<String, @Nullable Object> query) {
        return running(name).ask(query);
    }

    private ScheduledProgram running(String name) {
        ScheduledProgram program = byName.get(name);
        if (program == null) {
            throw new InputException(SourcePosition.of(name), NOT_RUNNING, "no program of this name is running");
        }
        return program;
    }

    List<ProcessingState.Program> snapshot() {
        return byName.values().stream().map(ScheduledProgram::snapshot).toList();
    }

    @Override
    public void close() {
        byName.values().forEach(ScheduledProgram::close);
    }
}
