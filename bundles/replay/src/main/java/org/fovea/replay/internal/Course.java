package org.fovea.replay.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Rejects;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** What a replay's events are played into. It takes each change of knowledge as a server does, through the same calls. */
final class Course implements AutoCloseable {
    private final List<Epoch> epochs;
    private final ProcessingManager manager;
    private final ProcessingSettings settings;
    private final Stopwatch stopwatch;
    private final Reporting report;
    private final StreamCatalog catalog;

    /** Null if the knowledge never changes, when the events keep their numbers. */
    private final @Nullable EpochEvents events;

    private final Set<String> waiting = new TreeSet<>(NaturalOrder::compare);
    private final Map<String, List<Diagnostic>> warnings = new HashMap<>();
    private @Nullable LiveProcessing processing;
    private long start = ProcessingState.NOT_STARTED;
    private int current;

    Course(
            List<Epoch> epochs,
            ProcessingManager manager,
            ProcessingSettings settings,
            Stopwatch stopwatch,
            Reporting report) {
        this.epochs = epochs;
        this.manager = manager;
        this.settings = settings;
        this.stopwatch = stopwatch;
        this.report = report;
        UnitedCatalog united = epochs.size() == 1 ? null : new UnitedCatalog(epochs);
        this.catalog = united == null ? epoch().catalog() : united;
        this.events = united == null ? null : new EpochEvents(united);
        epochs.forEach(epoch -> waiting.addAll(epoch.templates().keySet()));
    }

    /** What the events are read against. */
    StreamCatalog catalog() {
        return catalog;
    }

    /**
     * Runs phase 0 and opens the programs. Throws an InputException if one fails there.
     *
     * @param from where the clock is to start. Without it, and where the knowledge changes, that is as on a server: at
     *     the first event that the knowledge in force declares
     */
    void start(long firstEvent, @Nullable Long from) {
        if (from != null || events == null) {
            start = from == null ? firstEvent : from;
        }
        stopwatch.run("initialization", () -> {
            processing = manager.resume(
                    ProcessingState.startedAt(start)
                            .withNewPrograms(epoch().programs().keySet()),
                    Map.of(),
                    epoch().programs(),
                    epoch().knowledge().streams(),
                    settings,
                    stopwatch,
                    new Activity());
            enter(Map.of());
        });
    }

    void advance(EventBatch batch, long watermark, ResultReceiver receiver) {
        EventBatch rest = batch;
        while (hasNext() && epochs.get(current + 1).since() < watermark) {
            long time = Math.max(start, epochs.get(current + 1).since());
            int split = rest.indexOf(time);
            play(rest.slice(0, split), time, receiver);
            rest = rest.slice(split, rest.size());
            stopwatch.run("initialization", this::change);
        }
        play(rest, watermark, receiver);
    }

    private void play(EventBatch batch, long watermark, ResultReceiver receiver) {
        EventBatch admitted = events == null ? batch : events.admit(batch);
        if (admitted.size() > 0) {
            report.played(admitted, epoch().names().streams());
        }
        processing().advance(admitted, watermark, receiver);
        if (events != null) {
            events.keep(batch, hasNext() ? processing().historyStart() : Long.MAX_VALUE);
        }
    }

    private void change() {
        Epoch next = epochs.get(++current);
        LiveProcessing.Successor successor =
                processing().withKnowledge(next.origin(), next.knowledge().streams(), next::template, next::program);
        processing().close();
        processing = successor.processing();
        enter(successor.suspended());
        Objects.requireNonNull(events).recallInto(processing());
    }

    private void enter(Map<String, InputException> suspended) {
        if (events != null) {
            events.enter(epoch());
        }
        if (epoch().templates().isEmpty()) {
            report.describe(epoch().knowledge());
        } else {
            report.deployed(List.copyOf(epoch().templates().values()));
        }
        report.running(epoch().programs().keySet());
        waiting.removeIf(this::activate);
        suspended.forEach(this::warn);
        waiting.addAll(suspended.keySet());
    }

    private boolean activate(String name) {
        try {
            processing().deploy(name, epoch().template(name));
            return true;
        } catch (InputException lack) {
            if (events == null || lack.diagnostics().get(0).code().equals(ProcessingManager.PHASE_0)) {
                throw lack;
            }
            warn(name, lack);
            return false;
        }
    }

    private void warn(String name, InputException lack) {
        warnings.computeIfAbsent(name, first -> new ArrayList<>())
                .add(Diagnostic.warning(
                        SourcePosition.of(epoch().origin()),
                        "template-waits",
                        "\"" + name + "\" does not watch while this knowledge is in force: " + lack.summary()));
    }

    Epoch epoch() {
        return epochs.get(current);
    }

    private boolean hasNext() {
        return current + 1 < epochs.size();
    }

    /** The one in charge. */
    LiveProcessing processing() {
        return Objects.requireNonNull(processing);
    }

    /** The templates as they ran. */
    List<RunSummary.Template> templates() {
        return versions().values().stream()
                .map(versions -> Provenance.describe(
                        versions, warnings.getOrDefault(versions.get(0).name(), List.of())))
                .toList();
    }

    /** The programs as they ran. */
    List<RunSummary.Program> programs(Tally tally) {
        Dependencies dependencies = Dependencies.of(versions().values().stream()
                        .map(versions -> versions.get(0))
                        .toList())
                .with(epoch().programs().values());
        return epoch().programs().values().stream()
                .map(program -> Provenance.describe(program, tally.lines(program.name()), dependencies))
                .toList();
    }

    private Map<String, List<ScenarioTemplate>> versions() {
        return epochs.stream()
                .flatMap(epoch -> epoch.templates().values().stream())
                .collect(Collectors.groupingBy(ScenarioTemplate::name, LinkedHashMap::new, Collectors.toList()));
    }

    /** What the recording left out, and what was left out here. */
    Rejects rejects(Rejects ofRecording) {
        return events == null ? ofRecording : events.addTo(ofRecording);
    }

    @Override
    public void close() {
        if (processing != null) {
            processing.close();
        }
    }
}
