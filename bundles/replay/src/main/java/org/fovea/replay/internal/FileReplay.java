package org.fovea.replay.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.events.Progress;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.events.Rejects;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.knowledge.KnowledgeClient;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.program.ProgramLanguage;
import org.fovea.api.replay.CheckRequest;
import org.fovea.api.replay.ProgramFile;
import org.fovea.api.replay.Replay;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.report.Reports;
import org.fovea.api.results.ResultFiles;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;
import org.fovea.support.Languages;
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
    private final Languages languages;
    private final @Nullable Reports reports;
    private @Nullable ModelRepository models;

    /** One that writes no reports, and runs no programs. */
    public FileReplay(
            KnowledgeBase knowledgeBase,
            KnowledgeClient client,
            TemplateRepository repository,
            EventStreamManager streams,
            ProcessingManager manager,
            ResultFiles files) {
        this(knowledgeBase, client, repository, streams, manager, files, List.of(), List.of(), null);
    }

    @Activate
    public FileReplay(
            @Reference KnowledgeBase knowledgeBase,
            @Reference KnowledgeClient client,
            @Reference TemplateRepository repository,
            @Reference EventStreamManager streams,
            @Reference ProcessingManager manager,
            @Reference ResultFiles files,
            @Reference(name = "languages", policyOption = ReferencePolicyOption.GREEDY) List<ProgramLanguage> languages,
            @Reference(name = "libraries", policyOption = ReferencePolicyOption.GREEDY) List<FunctionLibrary> libraries,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    Reports reports) {
        this.knowledgeBase = knowledgeBase;
        this.client = client;
        this.repository = repository;
        this.streams = streams;
        this.manager = manager;
        this.files = files;
        this.languages = new Languages(languages, libraries);
        this.reports = reports;
    }

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
    public void setModels(ModelRepository repository) {
        models = repository;
    }

    @Override
    public RunSummary run(ReplayRequest request, ResultReceiver observer, Progress progress) {
        Stopwatch stopwatch = new Stopwatch(System::nanoTime);
        List<String> measurements = request.readOptions().provided();
        Inputs inputs = new Inputs();
        Sources sources = sources(request.templates(), request.programs(), request.templateOptions(), inputs);
        LoadingKnowledge knowledge = new LoadingKnowledge(
                () -> inputs.knowledge(request.knowledge(), request.servers(), measurements, knowledgeBase, client));
        Reporting report = new Reporting(reports, request, stopwatch);
        List<Epoch> epochs = stopwatch.get("deployment", () -> epochs(request, sources, knowledge, inputs));
        ReadOptions options = request.readOptions()
                .withDemand(CompiledProgram.demand(epochs.get(0).programs().values()));
        try (Course course = new Course(epochs, manager, request.settings(), stopwatch, report);
                Recording recording = stopwatch.get(
                        "reading", () -> streams.open(request.events(), options, course.catalog(), progress))) {
            Playback playback = new Playback(recording, request.from(), request.until(), stopwatch);
            course.start(playback.start(), request.from());
            try (ResultFiles.Folder folder = files.create(request.out())) {
                report.begin(course.processing());
                Tally tally = new Tally();
                List<ResultReceiver> receivers = List.of(folder, tally, report, observer);
                playback.into(course, output -> receivers.forEach(receiver -> receiver.receive(output)), progress);
                report.finish();
                Rejects rejects = course.rejects(recording.rejects());
                RunSummary summary = new RunSummary(
                        recording.events() + recording.rejects().total() - rejects.total() - playback.outside(),
                        rejects,
                        tally.indications(),
                        tally.results(),
                        tally.situations(),
                        course.processing().iterations(),
                        course.templates(),
                        course.programs(tally),
                        tally.problems(),
                        stages(stopwatch, knowledge),
                        Provenance.components(),
                        Provenance.hashes(inputs, recording),
                        request.changes(),
                        Stream.concat(tally.warnings().stream(), report.warnings().stream())
                                .toList());
                folder.finish(summary);
                return summary;
            }
        }
    }

    private List<Epoch> epochs(ReplayRequest request, Sources sources, LoadingKnowledge knowledge, Inputs inputs) {
        Function<List<Path>, Knowledge> load = parts ->
                inputs.knowledge(parts, List.of(), request.readOptions().provided(), knowledgeBase, client);
        Knowledge first = request.changes().isEmpty() ? knowledge : knowledge.loaded();
        return whileLoading(knowledge, () -> new Epochs(sources).of(first, request.changes(), load));
    }

    private Sources sources(List<Path> templates, List<ProgramFile> programs, TemplateOptions options, Inputs inputs) {
        return new Sources(
                inputs.templates(templates, repository),
                inputs.programs(programs, options.parameters()),
                repository,
                languages,
                withModels(options, inputs));
    }

    private TemplateOptions withModels(TemplateOptions options, Inputs inputs) {
        List<ModelRepository.Source> given = options.modelFiles();
        if (models == null && !given.isEmpty()) {
            throw ModelRepository.notInstalled(given.get(0).file().toString());
        }
        return models == null || !options.models().changes().isEmpty()
                ? options
                : options.withModels(models.load(given, inputs::model));
    }

    @Override
    public Checked check(CheckRequest request) {
        Inputs inputs = new Inputs();
        Checking files = new Checking(request, inputs, languages, streams.decoders());
        Sources sources = sources(files.templates(), files.programs(), request.options(), inputs);
        Deployment deployment;
        if (request.knowledge().isEmpty() && request.servers().isEmpty()) {
            deployment = sources.deploy(knowledgeBase.unknown());
        } else {
            LoadingKnowledge knowledge = new LoadingKnowledge(() -> inputs.knowledge(
                    request.knowledge(), request.servers(), request.measurements(), knowledgeBase, client));
            deployment = whileLoading(knowledge, () -> sources.deploy(knowledge));
            if (!deployment.templates().isEmpty()) {
                manager.start(deployment.templates(), 0, ProcessingSettings.DEFAULTS, new Stopwatch(System::nanoTime))
                        .close();
            }
        }
        Dependencies dependencies = deployment.dependencies();
        return new Checked(
                deployment.templates().stream()
                        .map(template -> Provenance.describe(
                                List.of(template),
                                dependencies.unknownInputs(
                                        template,
                                        Diagnostic.Severity.WARNING,
                                        stream -> "a run needs it too; check both together to find cycles")))
                        .toList(),
                deployment.programs().stream()
                        .map(program -> Provenance.describe(program, Map.of(), dependencies))
                        .toList(),
                files.countEvents(streams, knowledgeBase::unknown));
    }

    private static <T> T whileLoading(LoadingKnowledge knowledge, Supplier<T> deploy) {
        try {
            return deploy.get();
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
