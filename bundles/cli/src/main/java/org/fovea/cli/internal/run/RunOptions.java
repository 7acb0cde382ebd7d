package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.replay.ReplayRequest;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What to replay and how, as {@code fovea run} and a test's options file give it. */
public final class RunOptions {
    private static final int MOST_THREADS = 256;

    @Option(names = "--template", paramLabel = "FILE", description = "An SPTL template. Repeatable.")
    private List<Path> templates = new ArrayList<>();

    @Option(
            names = "--knowledge",
            paramLabel = "FILE",
            description = "The plant or network, as RDF or as a table of nodes or links. Repeatable.")
    private List<Path> knowledge = new ArrayList<>();

    @Option(
            names = "--events",
            paramLabel = "FILE|DIR",
            description = "Recorded events, in any order; - is standard input. Repeatable.")
    private List<Path> events = new ArrayList<>();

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

    /** Takes these files for each kind of input that the options did not name. */
    public void orElse(List<Path> otherTemplates, List<Path> otherKnowledge, List<Path> otherEvents) {
        templates = templates.isEmpty() ? otherTemplates : templates;
        knowledge = knowledge.isEmpty() ? otherKnowledge : knowledge;
        events = events.isEmpty() ? otherEvents : events;
    }

    /** The names of the options that a replay cannot do without, and that have no value. */
    public List<String> missing() {
        return Stream.of(
                        Map.entry("--template", templates),
                        Map.entry("--knowledge", knowledge),
                        Map.entry("--events", events))
                .filter(option -> option.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
    }

    public ReplayRequest request(Path out, Set<Integer> traced) {
        ProcessingSettings settings = new ProcessingSettings(
                Math.min(threads, MOST_THREADS), history, new Budgets(repeats, firings, contextSize), traced);
        return new ReplayRequest(
                templates, knowledge, events, out, eventOptions.readOptions(out), choices.templateOptions(), settings);
    }
}
