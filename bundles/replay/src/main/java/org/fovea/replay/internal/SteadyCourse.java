package org.fovea.replay.internal;

import java.util.List;
import java.util.Objects;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Rejects;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.processing.Processing;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.results.RunSummary;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** A replay on one version of the knowledge. */
final class SteadyCourse implements Course {
    private final List<ScenarioTemplate> templates;
    private final ProcessingManager manager;
    private final ProcessingSettings settings;
    private final Stopwatch stopwatch;
    private final Reporting report;
    private final StreamCatalog catalog;
    private @Nullable Processing processing;

    SteadyCourse(
            List<ScenarioTemplate> templates,
            ProcessingManager manager,
            ProcessingSettings settings,
            Stopwatch stopwatch,
            Reporting report) {
        this.templates = templates;
        this.manager = manager;
        this.settings = settings;
        this.stopwatch = stopwatch;
        this.report = report;
        this.catalog = StreamCatalog.shared(templates.stream()
                .map(template -> template.knowledge().streams())
                .toList());
        report.deployed(templates);
    }

    @Override
    public StreamCatalog catalog() {
        return catalog;
    }

    @Override
    public void start(long firstEvent) {
        processing = manager.start(templates, firstEvent, settings, stopwatch);
    }

    @Override
    public void advance(EventBatch batch, long watermark, ResultReceiver receiver) {
        report.played(batch, catalog);
        processing().advance(batch, watermark, receiver);
    }

    @Override
    public Processing processing() {
        return Objects.requireNonNull(processing);
    }

    @Override
    public List<RunSummary.Template> templates() {
        return templates.stream().map(Provenance::describe).toList();
    }

    @Override
    public Rejects rejects(Rejects ofRecording) {
        return ofRecording;
    }

    @Override
    public void close() {
        if (processing != null) {
            processing.close();
        }
    }
}
