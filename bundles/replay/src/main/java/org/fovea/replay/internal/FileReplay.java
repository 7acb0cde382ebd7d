package org.fovea.replay.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.events.Progress;
import org.fovea.api.events.Recording;
import org.fovea.api.events.Rejects;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.knowledge.KnowledgeClient;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.replay.Replay;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.report.Reports;
import org.fovea.api.results.ResultFiles;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Loads a replay's files, feeds its events to the processing manager, and writes the output folder. */
@Component
public final class FileReplay implements Replay {
    private final KnowledgeBase knowledgeBase;
    private final KnowledgeClient client;
    private final TemplateRepository repository;
    private final EventStreamManager streams;
    private final ProcessingManager manager;
    private final ResultFiles files;
    private final @Nullable Reports reports;

    /** One that writes no reports. */
    public FileReplay(
            KnowledgeBase knowledgeBase,
            KnowledgeClient client,
            TemplateRepository repository,
            EventStreamManager streams,
            ProcessingManager manager,
            ResultFiles files) {
        this(knowledgeBase, client, repository, streams, manager, files, null);
    }

    @Activate
    public FileReplay(
            @Reference KnowledgeBase knowledgeBase,
            @Reference KnowledgeClient client,
            @Reference TemplateRepository repository,
            @Reference EventStreamManager streams,
            @Reference ProcessingManager manager,
            @Reference ResultFiles files,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    Reports reports) {
        this.knowledgeBase = knowledgeBase;
        this.client = client;
        this.repository = repository;
        this.streams = streams;
        this.manager = manager;
        this.files = files;
        this.reports = reports;
    }

    @Override
    public RunSummary run(ReplayRequest request, ResultReceiver observer, Progress progress) {
        Stopwatch stopwatch = new Stopwatch(System::nanoTime);
        List<String> measurements = request.readOptions().provided();
        Inputs inputs = new Inputs();
        List<SourceFile> sources = inputs.templates(request.templates(), repository);
        LoadingKnowledge knowledge = new LoadingKnowledge(
                () -> inputs.knowledge(request.knowledge(), request.servers(), measurements, knowledgeBase, client));
        Reporting report = new Reporting(reports, request, stopwatch);
        try (Course course = course(request, sources, knowledge, inputs, stopwatch, report);
                Recording recording = stopwatch.get(
                        "reading",
                        () -> streams.open(request.events(), request.readOptions(), course.catalog(), progress))) {
            Playback playback = new Playback(recording, stopwatch);
            course.start(playback.start());
            try (ResultFiles.Folder folder = files.create(request.out())) {
                report.begin(course.processing());
                Tally tally = new Tally();
                List<ResultReceiver> receivers = List.of(folder, tally, report, observer);
                playback.into(course, output -> receivers.forEach(receiver -> receiver.receive(output)), progress);
                report.finish();
                Rejects rejects = course.rejects(recording.rejects());
                RunSummary summary = new RunSummary(
                        recording.events() + recording.rejects().total() - rejects.total(),
                        rejects,
                        tally.indications(),
                        tally.results(),
                        tally.situations(),
                        course.processing().iterations(),
                        course.templates(),
                        tally.problems(),
                        stages(stopwatch, knowledge),
                        Provenance.components(),
                        Provenance.hashes(inputs, recording),
                        request.changes(),
                        report.warnings());
                folder.finish(summary);
                return summary;
            }
        }
    }

    private Course course(
            ReplayRequest request,
            List<SourceFile> sources,
            LoadingKnowledge knowledge,
            Inputs inputs,
            Stopwatch stopwatch,
            Reporting report) {
        if (request.changes().isEmpty()) {
            List<ScenarioTemplate> templates =
                    stopwatch.get("deployment", () -> deploy(sources, knowledge, request.templateOptions()));
            Deployment.requireInputs(templates);
            return new SteadyCourse(templates, manager, request.settings(), stopwatch, report);
        }
        Function<List<Path>, Knowledge> load = parts ->
                inputs.knowledge(parts, List.of(), request.readOptions().provided(), knowledgeBase, client);
        List<Epoch> epochs = stopwatch.get(
                "deployment",
                () -> new Epochs(repository, sources, request.templateOptions())
                        .of(knowledge.loaded(), request.changes(), load));
        return new ChangingCourse(epochs, manager, request.settings(), stopwatch, report);
    }

    @Override
    public List<RunSummary.Template> check(
            List<Path> templateFiles,
            List<Path> knowledgeFiles,
            List<KnowledgeServer> servers,
            List<String> measurements,
            TemplateOptions options) {
        Inputs inputs = new Inputs();
        List<SourceFile> sources = inputs.templates(templateFiles, repository);
        List<ScenarioTemplate> templates;
        if (knowledgeFiles.isEmpty() && servers.isEmpty()) {
            templates = Deployment.of(repository, sources, knowledgeBase.unknown(), options);
        } else {
            LoadingKnowledge knowledge = new LoadingKnowledge(
                    () -> inputs.knowledge(knowledgeFiles, servers, measurements, knowledgeBase, client));
            templates = deploy(sources, knowledge, options);
            manager.start(templates, 0, ProcessingSettings.DEFAULTS, new Stopwatch(System::nanoTime))
                    .close();
        }
        Dependencies dependencies = Dependencies.of(templates);
        return templates.stream()
                .map(template -> Provenance.describe(
                        List.of(template),
                        dependencies.unknownInputs(
                                template,
                                Diagnostic.Severity.WARNING,
                                "a run needs it too; check both together to find cycles")))
                .toList();
    }

    private List<ScenarioTemplate> deploy(
            List<SourceFile> sources, LoadingKnowledge knowledge, TemplateOptions options) {
        try {
            return Deployment.of(repository, sources, knowledge, options);
        } finally {
            // A fault in the knowledge replaces those in the templates, which may only follow from it.
            knowledge.loaded();
        }
    }

    /** The time for which deployment waited counts as loading knowledge. */
    private static Map<String, Duration> stages(Stopwatch stopwatch, LoadingKnowledge knowledge) {
        Map<String, Duration> stages = new LinkedHashMap<>(Map.of("knowledge", knowledge.waited()));
        stages.putAll(stopwatch.stages());
        stages.merge("deployment", knowledge.waited(), Duration::minus);
        return stages;
    }
}
