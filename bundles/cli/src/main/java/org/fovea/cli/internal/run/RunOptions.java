package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.replay.KnowledgeChange;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.replay.ReportOptions;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What to replay and how, as {@code fovea run} and a test's options file give it. */
public final class RunOptions {
    private static final int MOST_THREADS = 256;

    @Option(names = "--template", paramLabel = "FILE", description = "An SPTL template. Repeatable.")
    private List<Path> templates = new ArrayList<>();

    @Mixin
    private ProgramOptions programs = new ProgramOptions();

    @Mixin
    private KnowledgeOptions knowledge = new KnowledgeOptions();

    @Option(
            names = "--knowledge-at",
            paramLabel = "TIME FILE...",
            hideParamSyntax = true,
            parameterConsumer = KnowledgeChanges.class,
            description = "From this event time on, these files are the whole knowledge. Repeatable.")
    private List<KnowledgeChange> changes = new ArrayList<>();

    @Option(
            names = "--events",
            arity = "1..*",
            paramLabel = "FILE|DIR",
            description = "Recorded events, in any order; - is standard input. Repeatable.")
    private List<Path> events = new ArrayList<>();

    @Option(
            names = "--order",
            paramLabel = "time|arrival",
            converter = Converters.Order.class,
            description =
                    "Whether events count by their times, or in the order of files and lines. Default: time, but arrival for --eml without a template.")
    private Converters.@Nullable Ordering order;

    @Option(
            names = "--from",
            paramLabel = "TIME",
            converter = Converters.Moment.class,
            description = "Where the clock starts (default: at the first event). Earlier events are left out.")
    private @Nullable Long from;

    @Option(
            names = "--until",
            paramLabel = "TIME",
            converter = Converters.Moment.class,
            description = "Where the clock ends (default: at the last event). Events from then on are left out.")
    private @Nullable Long until;

    @Mixin
    private TemplateChoices choices = new TemplateChoices();

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Converters.Positive.class,
            description = "Threads to use (default: one per core). Results do not depend on it.")
    private int threads = ProcessingSettings.DEFAULTS.threads();

    @Option(
            names = "--history",
            paramLabel = "DURATION",
            converter = Converters.Span.class,
            description = "How far back a frame may start (default: 1h).")
    private Duration history = ProcessingSettings.DEFAULTS.history();

    @Option(
            names = "--max-repeats",
            paramLabel = "N",
            converter = Converters.Positive.class,
            description = "Iterations in a row with one frame end (default: ${DEFAULT-VALUE}).")
    private int repeats = Budgets.DEFAULTS.repeats();

    @Option(
            names = "--max-firings",
            paramLabel = "N",
            converter = Converters.Positive.class,
            description = "Firings in one iteration (default: ${DEFAULT-VALUE}).")
    private int firings = Budgets.DEFAULTS.firings();

    @Option(
            names = "--max-context",
            paramLabel = "N",
            converter = Converters.Positive.class,
            description = "Values in a situation's context (default: ${DEFAULT-VALUE}).")
    private int contextSize = Budgets.DEFAULTS.contextSize();

    @Mixin
    private EventOptions eventOptions = new EventOptions();

    private UnaryOperator<Path> location = UnaryOperator.identity();
    private List<Path> otherKnowledge = List.of();

    /** Says where the knowledge files are, given their names. Picocli's converter does so for the other options. */
    public void locateBy(UnaryOperator<Path> locator) {
        location = locator;
    }

    /** Takes these files for each kind of input that the options did not name. */
    public void orElse(List<Path> otherTemplates, List<Path> knowledgeFiles, List<Path> otherEvents) {
        templates = templates.isEmpty() ? otherTemplates : templates;
        otherKnowledge = otherKnowledge.isEmpty() ? knowledgeFiles : otherKnowledge;
        events = events.isEmpty() ? otherEvents : events;
    }

    /** The names of the options that a replay cannot do without, and that have no value. */
    public List<String> missing() {
        // Files that are found by their names could be any of the versions.
        boolean knowledgeFound = !otherKnowledge.isEmpty() && changes.isEmpty();
        return Stream.of(
                        Map.entry(
                                "--template",
                                templates.isEmpty() && programs.files().isEmpty()),
                        Map.entry(
                                "--knowledge",
                                knowledge.isEmpty()
                                        && !knowledgeFound
                                        && (programs.files().isEmpty() || !templates.isEmpty())),
                        Map.entry("--events", events.isEmpty()))
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }

    public ReplayRequest request(Path out, Set<Integer> traced, ReportOptions report) {
        ProcessingSettings settings = new ProcessingSettings(
                Math.min(threads, MOST_THREADS), history, new Budgets(repeats, firings, contextSize), traced);
        List<KnowledgeChange> located = changes.stream()
                .map(change -> new KnowledgeChange(
                        change.time(), change.files().stream().map(location).toList()))
                .toList();
        if (from != null && until != null && from >= until) {
            throw new InputException(SourcePosition.of("--from"), "bad-option", "this must be before --until");
        }
        boolean byArrival =
                order == null ? programs.hasEml() && templates.isEmpty() : order == Converters.Ordering.ARRIVAL;
        return new ReplayRequest(
                templates,
                knowledge.isEmpty()
                        ? otherKnowledge
                        : knowledge.files().stream().map(location).toList(),
                knowledge.servers(),
                located,
                events,
                out,
                eventOptions.readOptions(out).withArrivalOrder(byArrival),
                choices.templateOptions(location),
                settings,
                report,
                programs.files(),
                from,
                until);
    }
}
