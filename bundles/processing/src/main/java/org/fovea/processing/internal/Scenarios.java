package org.fovea.processing.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.processing.FocusObserver;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.Mute;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.RunningPrograms;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyState;

/** The templates and programs on one schedule: how they come, go and are saved. */
final class Scenarios implements LiveProcessing {
    private final SortedMap<String, Scenario> byName = new TreeMap<>(NaturalOrder::compare);
    private final List<Scenario> inOrder = new ArrayList<>();
    private final Stopwatch stopwatch;
    private final Surroundings around;
    private final Timeline timeline;
    private final ProgramWork work;
    private final Schedule schedule;
    private final ScheduledPrograms programs;

    Scenarios(Surroundings around, StreamCatalog catalog, Stopwatch stopwatch, long iterations) {
        this.around = around;
        this.timeline = around.timeline();
        this.stopwatch = stopwatch;
        this.work = new ProgramWork(around, catalog);
        this.schedule = new Schedule(inOrder, work, around, stopwatch, iterations);
        this.programs = new ScheduledPrograms(
                around,
                work,
                schedule,
                () -> dependencies(Scenario::presentInputs),
                () -> arrange(Scenario::presentInputs));
    }

    /** Throws an InputException if a template fails in phase 0, or a program cannot be opened. */
    void restore(
            ProcessingState state, Function<String, Version> versions, Function<String, CompiledProgram> compiled) {
        programs.restore(state.programs(), compiled);
        state.scenarios().forEach(saved -> restore(saved, versions));
        arrange(Scenario::watches);
    }

    private Scenario restore(ProcessingState.Scenario saved, Function<String, Version> versions) {
        Scenario scenario = new Scenario(saved, versions, around);
        TopologyState phaseOne = saved.phaseOne();
        try {
            if (saved.version() != null) {
                scenario.watchWith(
                        versions.apply(saved.version()),
                        phaseOne == null ? this::start : watch -> watch.resume(phaseOne));
            }
        } finally {
            around.activity().begin(null);
        }
        byName.put(saved.name(), scenario);
        return scenario;
    }

    @Override
    public Successor withKnowledge(
            String origin,
            StreamCatalog streams,
            Function<String, ScenarioTemplate> templates,
            Function<String, CompiledProgram> compiled) {
        ProcessingState state = snapshot();
        Scenarios next = new Scenarios(around.resumed(state, streams), streams, stopwatch, state.iterations());
        Function<String, Version> versions = id -> new Version(id, templates.apply(id));
        Succession succession = new Succession(origin, versions);
        Map<String, InputException> suspended = new LinkedHashMap<>();
        try {
            succession.carryOver(() -> next.programs.restore(state.programs(), compiled));
            for (ProcessingState.Scenario saved : state.scenarios()) {
                Scenario before = Objects.requireNonNull(byName.get(saved.name()));
                try {
                    succession.dropLostNodes(before, next.restore(saved, versions));
                } catch (InputException lack) {
                    if (!saved.situations().isEmpty()) {
                        throw succession.strands(before, lack);
                    }
                    suspended.put(saved.name(), lack);
                    next.restore(ProcessingState.Scenario.idle(saved.name(), saved.started()), versions);
                }
                succession.requireSameNames(before);
            }
        } catch (RuntimeException e) {
            next.close();
            throw e;
        }
        next.arrange(Scenario::watches);
        return new Successor(next, suspended);
    }

    /** Sets who watches whom, and with that the order of ties, and how far back anyone looks. */
    private void arrange(Function<Scenario, List<String>> watches) {
        Dependencies dependencies = dependencies(watches).with(programs.compiled());
        byName.values().forEach(scenario -> scenario.follow(dependencies, byName));
        timeline.setLookBack(byName.values().stream()
                .flatMap(Scenario::versions)
                .mapToLong(template -> template.processing().lookBack().toMillis())
                .max()
                .orElse(0));
        inOrder.clear();
        dependencies.order().stream()
                .flatMap(name -> Stream.ofNullable(byName.get(name)))
                .forEach(inOrder::add);
        programs.arrange(dependencies);
        timeline.derived()
                .setWatched(inOrder.stream()
                        .flatMap(scenario -> scenario.watches().stream())
                        .collect(Collectors.toSet()));
    }

    private Dependencies dependencies(Function<Scenario, List<String>> watches) {
        return new Dependencies(byName.values().stream().collect(Collectors.toMap(Scenario::name, watches)));
    }

    @Override
    public void deploy(String version, ScenarioTemplate template) {
        deploy(new Version(version, template), this::start);
    }

    void deploy(Version version, Consumer<Watch> start) {
        String name = version.template().name();
        Map<String, List<String>> watches =
                new HashMap<>(dependencies(Scenario::presentInputs).watches());
        // A program that reads all results will read this one's too.
        watches.putIfAbsent(name, List.of());
        new Dependencies(watches).with(programs.compiled()).requireNoCycle(version.template());
        Scenario scenario = byName.containsKey(name)
                ? byName.get(name)
                : new Scenario(ProcessingState.Scenario.idle(name, 0), id -> version, around);
        try {
            scenario.watchWith(version, start);
        } finally {
            around.activity().begin(null);
        }
        byName.put(name, scenario);
        arrange(Scenario::presentInputs);
    }

    private void start(Watch watch) {
        if (timeline.hasStarted()) {
            watch.startAt(timeline.watermark());
        } else {
            watch.awaitFirstEvent();
        }
    }

    @Override
    public void retire(String template) {
        Scenario scenario = byName.get(template);
        if (scenario != null) {
            scenario.close();
            // One that never had a situation has no numbering to keep.
            if (scenario.situations().started() == 0) {
                byName.remove(template);
            }
            arrange(Scenario::presentInputs);
        }
    }

    @Override
    public boolean closeSituation(String template, int situation, String reason, ResultReceiver receiver) {
        Scenario scenario = byName.get(template);
        boolean closed = scenario != null && scenario.situations().close(situation, reason);
        work.settle();
        schedule.deliver(receiver);
        return closed;
    }

    @Override
    public RunningPrograms programs() {
        return programs;
    }

    @Override
    public List<Mute> mutes() {
        return around.mutes().inForce(timeline.watermark());
    }

    @Override
    public void setMutes(List<Mute> mutes) {
        around.mutes().set(mutes);
    }

    @Override
    public Map<String, List<AreaRegistration>> areas() {
        Map<String, List<AreaRegistration>> areas = new LinkedHashMap<>();
        byName.forEach((name, scenario) -> areas.put(
                name,
                scenario.situations().live().stream()
                        .map(Situation::registration)
                        .toList()));
        return areas;
    }

    @Override
    public ProcessingState snapshot() {
        return new ProcessingState(
                timeline.watermark(),
                timeline.position(),
                timeline.newest(),
                timeline.keptFrom(),
                iterations(),
                byName.values().stream().map(Scenario::snapshot).toList(),
                mutes(),
                timeline.derived().snapshot(),
                programs.snapshot(),
                timeline.derived().owed());
    }

    @Override
    public void recall(EventBatch batch) {
        timeline.recall(batch);
    }

    @Override
    public void advance(EventBatch batch, long watermark, ResultReceiver receiver) {
        schedule.advance(batch, watermark, receiver);
    }

    @Override
    public void finish(ResultReceiver receiver) {
        schedule.finish(receiver);
    }

    @Override
    public long historyStart() {
        return timeline.historyStart();
    }

    @Override
    public void observe(FocusObserver observer) {
        schedule.observe(observer);
    }

    @Override
    public long iterations() {
        return schedule.iterations();
    }

    @Override
    public void close() {
        // First, since a worker that hangs in a template must hear of it whatever else fails.
        schedule.close();
        byName.values().forEach(Scenario::close);
        programs.close();
    }
}
