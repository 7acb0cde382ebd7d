package org.fovea.replay.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.processing.Processing;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.replay.Replay;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.ResultFiles;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Loads a replay's files, feeds its events to the processing manager, and writes the output folder. */
@Component
public final class FileReplay implements Replay {
    private final KnowledgeBase knowledgeBase;
    private final TemplateRepository repository;
    private final EventStreamManager streams;
    private final ProcessingManager manager;
    private final ResultFiles files;

    @Activate
    public FileReplay(
            @Reference KnowledgeBase knowledgeBase,
            @Reference TemplateRepository repository,
            @Reference EventStreamManager streams,
            @Reference ProcessingManager manager,
            @Reference ResultFiles files) {
        this.knowledgeBase = knowledgeBase;
        this.repository = repository;
        this.streams = streams;
        this.manager = manager;
        this.files = files;
    }

    @Override
    public RunSummary run(ReplayRequest request, ResultReceiver observer) {
        Stopwatch stopwatch = new Stopwatch(System::nanoTime);
        List<SourceFile> sources =
                request.templates().stream().map(repository::read).toList();
        List<String> measurements =
                Stream.ofNullable(request.readOptions().measurement()).toList();
        Knowledge knowledge = stopwatch.get("knowledge", () -> knowledgeBase.load(request.knowledge(), measurements));
        List<ScenarioTemplate> templates = stopwatch.get(
                "deployment", () -> Deployment.of(repository, sources, knowledge, request.templateOptions()));
        try (Recording recording = stopwatch.get(
                "reading", () -> streams.open(request.events(), request.readOptions(), SharedCatalog.of(templates)))) {
            EventBatch batch = stopwatch.<@Nullable EventBatch>get("reading", recording::next);
            long start = batch == null ? 0 : batch.time(0);
            try (Processing processing = manager.start(templates, start, request.settings(), stopwatch);
                    ResultFiles.Folder folder = files.create(request.out())) {
                Tally tally = new Tally();
                ResultReceiver receiver = output -> {
                    folder.receive(output);
                    tally.receive(output);
                    observer.receive(output);
                };
                for (; batch != null; batch = stopwatch.<@Nullable EventBatch>get("reading", recording::next)) {
                    // A batch holds all events of its last millisecond.
                    processing.advance(batch, batch.time(batch.size() - 1) + 1, receiver);
                }
                processing.finish(receiver);
                RunSummary summary = new RunSummary(
                        recording.events(),
                        recording.rejects(),
                        tally.indications(),
                        tally.results(),
                        processing.iterations(),
                        templates.stream().map(Provenance::describe).toList(),
                        tally.problems(),
                        stopwatch.stages(),
                        Provenance.components(),
                        Provenance.hashes(request, recording));
                folder.finish(summary);
                return summary;
            }
        }
    }

    @Override
    public List<RunSummary.Template> check(
            List<Path> templateFiles, List<Path> knowledgeFiles, List<String> measurements, TemplateOptions options) {
        List<SourceFile> sources = templateFiles.stream().map(repository::read).toList();
        Knowledge knowledge =
                knowledgeFiles.isEmpty() ? knowledgeBase.unknown() : knowledgeBase.load(knowledgeFiles, measurements);
        List<ScenarioTemplate> templates = Deployment.of(repository, sources, knowledge, options);
        if (knowledge.isKnown()) {
            manager.start(templates, 0, ProcessingSettings.DEFAULTS, new Stopwatch(System::nanoTime))
                    .close();
        }
        return templates.stream().map(Provenance::describe).toList();
    }
}
