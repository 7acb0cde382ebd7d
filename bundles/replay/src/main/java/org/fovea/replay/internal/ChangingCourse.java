package org.fovea.replay.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Rejects;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.Processing;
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

/** A replay across versions of the knowledge. It takes each change as a server does, through the same calls. */
final class ChangingCourse implements Course {
    private final List<Epoch> epochs;
    private final UnitedCatalog catalog;
    private final EpochEvents events;
    private final Stopwatch stopwatch;
    private final Reporting report;
    private final Set<String> waiting = new TreeSet<>(NaturalOrder::compare);
    private final Map<String, List<Diagnostic>> warnings = new HashMap<>();
    private LiveProcessing processing;
    private int current;

    ChangingCourse(
            List<Epoch> epochs,
            ProcessingManager manager,
            ProcessingSettings settings,
            Stopwatch stopwatch,
            Reporting report) {
        this.epochs = epochs;
        this.catalog = new UnitedCatalog(epochs);
        this.events = new EpochEvents(catalog);
        this.stopwatch = stopwatch;
        this.report = report;
        this.processing = manager.resume(
                ProcessingState.EMPTY, Map.of(), epoch().knowledge().streams(), settings, stopwatch, new Activity());
        epochs.forEach(epoch -> waiting.addAll(epoch.templates().keySet()));
    }

    @Override
    public StreamCatalog catalog() {
        return catalog;
    }

    /** As on a server, phase 1 starts with the first event that the knowledge in force declares. */
    @Override
    public void start(long firstEvent) {
        stopwatch.run("initialization", () -> enter(Map.of()));
    }

    @Override
    public void advance(EventBatch batch, long watermark, ResultReceiver receiver) {
        EventBatch rest = batch;
        while (hasNext() && epochs.get(current + 1).since() < watermark) {
            long time = epochs.get(current + 1).since();
            int split = rest.indexOf(time);
            play(rest.slice(0, split), time, receiver);
            rest = rest.slice(split, rest.size());
            stopwatch.run("initialization", this::change);
        }
        play(rest, watermark, receiver);
    }

    private void play(EventBatch batch, long watermark, ResultReceiver receiver) {
        EventBatch declared = events.admit(batch);
        if (declared.size() > 0 && !epoch().templates().isEmpty()) {
            report.played(
                    declared,
                    epoch().templates().values().iterator().next().knowledge().streams());
        }
        processing.advance(declared, watermark, receiver);
        events.keep(batch, hasNext() ? processing.historyStart() : Long.MAX_VALUE);
    }

    private void change() {
        Epoch next = epochs.get(++current);
        LiveProcessing.Successor successor =
                processing.withKnowledge(next.origin(), next.knowledge().streams(), next::template);
        processing.close();
        processing = successor.processing();
        enter(successor.suspended());
        events.recallInto(processing);
    }

    private void enter(Map<String, InputException> suspended) {
        events.enter(epoch());
        if (!epoch().templates().isEmpty()) {
            report.deployed(List.copyOf(epoch().templates().values()));
        }
        waiting.removeIf(this::activate);
        suspended.forEach(this::warn);
        waiting.addAll(suspended.keySet());
    }

    private boolean activate(String name) {
        try {
            processing.deploy(name, epoch().template(name));
            return true;
        } catch (InputException lack) {
            if (lack.diagnostics().get(0).code().equals(ProcessingManager.PHASE_0)) {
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

    private Epoch epoch() {
        return epochs.get(current);
    }

    private boolean hasNext() {
        return current + 1 < epochs.size();
    }

    @Override
    public Processing processing() {
        return processing;
    }

    @Override
    public List<RunSummary.Template> templates() {
        Map<String, List<ScenarioTemplate>> byName = epochs.stream()
                .flatMap(epoch -> epoch.templates().values().stream())
                .collect(Collectors.groupingBy(ScenarioTemplate::name, LinkedHashMap::new, Collectors.toList()));
        return byName.entrySet().stream()
                .map(entry -> Provenance.describe(entry.getValue(), warnings.getOrDefault(entry.getKey(), List.of())))
                .toList();
    }

    @Override
    public Rejects rejects(Rejects ofRecording) {
        return events.addTo(ofRecording);
    }

    @Override
    public void close() {
        processing.close();
    }
}
