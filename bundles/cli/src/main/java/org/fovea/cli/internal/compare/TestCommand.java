package org.fovea.cli.internal.compare;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.fovea.api.replay.Replay;
import org.fovea.api.replay.ReportOptions;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.cli.internal.run.BundleOption;
import org.fovea.cli.internal.run.FlinkOptions;
import org.fovea.cli.internal.run.RunOptions;
import org.fovea.cli.internal.run.SummaryText;
import org.fovea.cli.internal.run.TemplateChoices;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fovea test}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=test")
@Command(
        name = "test",
        description = "Runs folders of inputs, and compares the output with their expected/ folders.",
        footer =
                "%nA test folder holds NAME.sptl, knowledge.ttl (or nodes.csv and links.csv), events.csv and expected/. An options.txt may give other files and options, as for fovea run.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class TestCommand implements Callable<Integer> {
    private final Replay replay;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", arity = "1..*", description = "A test, or a folder with tests below it.")
    private List<Path> roots;

    @Option(names = "--record", description = "Writes the output as the new expectation.")
    private boolean record;

    @Option(
            names = "--template",
            paramLabel = "FILE",
            description = "The template for tests that name none. Repeatable.")
    private List<Path> templates = new ArrayList<>();

    @Option(
            names = "--engine",
            paramLabel = "auto|drools|flink",
            converter = TemplateChoices.EngineName.class,
            description = "The engine for all tests.")
    private @Nullable String engine;

    @Mixin
    private FlinkOptions flink = new FlinkOptions();

    @Mixin
    @SuppressWarnings("UnusedVariable") // It only declares and checks an option.
    private BundleOption bundles = new BundleOption();

    @Activate
    public TestCommand(@Reference Replay replay) {
        this.replay = replay;
    }

    @Override
    public Integer call() throws IOException {
        List<ScenarioFolder> tests =
                roots.stream().flatMap(root -> find(root).stream()).toList();
        int failed = 0;
        int faulty = 0;
        for (ScenarioFolder test : tests) {
            try {
                failed += passes(test) ? 0 : 1;
            } catch (InputException e) {
                spec.commandLine().getOut().println("ERROR  " + test.folder());
                spec.commandLine().getErr().println(e.getMessage());
                faulty++;
            }
        }
        int good = tests.size() - failed - faulty;
        spec.commandLine()
                .getOut()
                .println(good + (record ? " recorded, " : " passed, ") + (failed + faulty) + " failed");
        return faulty > 0 ? 2 : Math.min(failed, 1);
    }

    private static List<ScenarioFolder> find(Path root) {
        List<ScenarioFolder> tests = ScenarioFolder.below(root);
        if (tests.isEmpty()) {
            throw new InputException(Diagnostic.error(
                            SourcePosition.of(root.toString()), "no-tests", "there are no tests here")
                    .suggest("a test is a folder with NAME.sptl, knowledge.ttl and events.csv; fovea init writes one"));
        }
        return tests;
    }

    private boolean passes(ScenarioFolder test) throws IOException {
        List<String> overrides = new ArrayList<>(engine == null ? List.of() : List.of("--engine", engine));
        overrides.addAll(flink.arguments());
        RunOptions options = test.options(overrides, templates);
        Expectation expectation = new Expectation(test.expected());
        PrintWriter console = spec.commandLine().getOut();
        Path out = Files.createTempDirectory("fovea-test");
        try {
            RunSummary summary = replay.run(options.request(out, Set.of(), ReportOptions.NONE), output -> {});
            if (record) {
                expectation.record(out, summary);
                SummaryText.complaints(summary).forEach(spec.commandLine().getErr()::println);
                console.println("saved  " + test.expected());
                return true;
            }
            List<String> differences = expectation.differences(out, summary);
            console.println((differences.isEmpty() ? "ok     " : "FAILED ") + test.folder());
            differences.stream().flatMap(String::lines).forEach(line -> console.println("  " + line));
            return differences.isEmpty();
        } finally {
            try (Stream<Path> files = Files.list(out)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(out);
        }
    }
}
