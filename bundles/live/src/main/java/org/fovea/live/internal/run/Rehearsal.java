package org.fovea.live.internal.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import org.fovea.api.events.EventBatch;
import org.fovea.api.live.Programs;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.processing.DerivedEvent;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.program.Input;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Streams;
import org.fovea.live.internal.store.StoredResults;
import org.jspecify.annotations.Nullable;

/** A program among the server's others, in the place of its namesake, with processing of its own on the calling thread. */
final class Rehearsal implements ResultReceiver {
    private static final int MOST_EVENTS =
            (int) Math.min(5_000_000, Runtime.getRuntime().maxMemory() / 1_000);
    private static final int MOST_RESULTS = MOST_EVENTS / 20;
    private static final int MOST_LINES = 1_000;

    private final Core core;
    private final Streams streams;
    private final Managers managers;
    private final CompiledProgram program;
    private final Map<String, CompiledProgram> all = new TreeMap<>();
    private final Dependencies dependencies;
    private final Map<String, Long> counts = new TreeMap<>(NaturalOrder::compare);
    private final List<Programs.Line> lines = new ArrayList<>();
    private final Map<SourcePosition, Diagnostic> problems = new LinkedHashMap<>();

    /** Throws an InputException if it is faulty, or would close a cycle. */
    Rehearsal(Core core, Streams streams, Managers managers, ProgramSource source) {
        this.core = core;
        this.streams = streams;
        this.managers = managers;
        this.program =
                new Compiler(managers, streams.knowledge(), core.settings().engine()).compile(source);
        streams.programs().forEach(other -> all.put(other.name(), other.withLive(false)));
        all.put(program.name(), program);
        this.dependencies = Dependencies.of(streams.templates()).with(all.values());
        dependencies.requireNoCycle(program);
    }

    List<Diagnostic> warnings() {
        return dependencies.warnings(program);
    }

    Programs.Trial over(TimeFrame wanted, List<Map<String, @Nullable Object>> messages, String who) {
        Map<String, CompiledProgram> cast = cast();
        StoredEvents.Extract extract = new JournalEvents(core).readAll(streams, wanted, null, MOST_EVENTS);
        EventBatch events = extract.events();
        List<DerivedEvent> results = readsResults(cast.values())
                ? core.database().read(sql -> new StoredResults(sql, this::iri).read(extract.span(), MOST_RESULTS))
                : List.of();
        long end = extract.span().end();
        long start = Math.min(
                events.size() == 0 ? end : events.time(0),
                results.isEmpty() ? end : results.get(0).time());
        ProcessingSettings live = core.settings().processing();
        try (LiveProcessing processing = managers.processing()
                .resume(
                        ProcessingState.startedAt(start)
                                .withNewPrograms(cast.keySet())
                                .owing(results),
                        Map.of(),
                        cast,
                        streams.knowledge().streams(),
                        new ProcessingSettings(1, live.history(), live.budgets(), Set.of()),
                        new Stopwatch(System::nanoTime),
                        new Activity())) {
            messages.forEach(message -> processing.programs().tell(program.name(), message, who, this));
            processing.advance(events, end, this);
            processing.finish(this);
        }
        return new Programs.Trial(
                new TimeFrame(start, end),
                extract.shortened(),
                events.size() + results.size(),
                counts,
                lines,
                List.copyOf(problems.values()));
    }

    /** The program, and all whose streams reach it. */
    private Map<String, CompiledProgram> cast() {
        Map<String, CompiledProgram> cast = new TreeMap<>(Map.of(program.name(), program));
        Queue<CompiledProgram> open = new ArrayDeque<>(List.of(program));
        while (!open.isEmpty()) {
            List<Input> inputs = open.remove().program().inputs();
            for (CompiledProgram writer : all.values()) {
                boolean isRead = writer.program().outlets().stream()
                        .anyMatch(outlet -> inputs.stream()
                                .anyMatch(input -> Dependencies.takes(input, DerivedInput.key(outlet.stream()))));
                if (isRead && cast.putIfAbsent(writer.name(), writer) == null) {
                    open.add(writer);
                }
            }
        }
        return cast;
    }

    private static boolean readsResults(Collection<CompiledProgram> cast) {
        return cast.stream()
                .flatMap(reader -> reader.program().inputs().stream())
                .anyMatch(Input.Results.class::isInstance);
    }

    private @Nullable String iri(String template, String node) {
        return streams.templates().stream()
                .filter(writer -> writer.name().equals(template))
                .map(ScenarioTemplate::knowledge)
                .findFirst()
                .orElse(streams.knowledge())
                .iri(node);
    }

    @Override
    public void receive(Output output) {
        if (!output.template().equals(program.name())) {
            return;
        }
        if (output instanceof Output.Logged line) {
            counts.merge(line.subject(), 1L, Long::sum);
            if (lines.size() < MOST_LINES) {
                lines.add(new Programs.Line(
                        line.log(),
                        line.subject(),
                        line.time(),
                        Objects.requireNonNull(managers.format().line(line)).json()));
            }
        } else if (output instanceof Output.Problem problem) {
            problems.putIfAbsent(
                    problem.position(), Diagnostic.error(problem.position(), "program", problem.problem()));
        } else if (output instanceof Output.Warned warned) {
            problems.putIfAbsent(warned.warning().position(), warned.warning());
        }
    }
}
