package org.fovea.processing.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.Mute;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyState;

/** The templates on one schedule: how they come, go and are saved. */
final class Scenarios implements LiveProcessing {
    private final SortedMap<String, Scenario> byName = new TreeMap<>(NaturalOrder::compare);
    private final Surroundings around;
    private final Timeline timeline;
    private final Schedule schedule;

    Scenarios(Surroundings around, Stopwatch stopwatch, long iterations) {
        this.around = around;
        this.timeline = around.timeline();
        this.schedule = new Schedule(byName.values(), around, stopwatch, iterations);
    }

    void restore(ProcessingState.Scenario saved, Function<String, Version> versions) {
        Scenario scenario = new Scenario(saved, versions, around);
        byName.put(saved.name(), scenario);
        TopologyState phaseOne = saved.phaseOne();
        if (saved.version() != null) {
            scenario.watchWith(
                    versions.apply(saved.version()), phaseOne == null ? this::start : watch -> watch.resume(phaseOne));
        }
        around.activity().begin(null);
    }

    @Override
    public void deploy(String version, ScenarioTemplate template) {
        deploy(new Version(version, template), this::start);
    }

    void deploy(Version version, Consumer<Watch> start) {
        String name = version.template().name();
        Scenario scenario = byName.containsKey(name)
                ? byName.get(name)
                : new Scenario(ProcessingState.Scenario.idle(name, 0), id -> version, around);
        try {
            scenario.watchWith(version, start);
        } finally {
            around.activity().begin(null);
        }
        byName.put(name, scenario);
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
        }
    }

    @Override
    public boolean closeSituation(String template, int situation, String reason, ResultReceiver receiver) {
        Scenario scenario = byName.get(template);
        boolean closed = scenario != null && scenario.situations().close(situation, reason);
        schedule.deliver(receiver);
        return closed;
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
                iterations(),
                byName.values().stream().map(Scenario::snapshot).toList(),
                mutes());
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
    public long iterations() {
        return schedule.iterations();
    }

    @Override
    public void close() {
        schedule.close();
    }
}
