package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.fovea.api.events.Progress;
import org.fovea.api.replay.Replay;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.replay.ReportOptions;
import org.fovea.api.results.RunSummary;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code fovea run}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=run")
@Command(
        name = "run",
        sortOptions = false,
        customSynopsis = {
            "fovea run --template FILE --knowledge FILE|URL --events FILE|DIR --out DIR [OPTIONS]",
            "       fovea run --application|--eml|--pipeline FILE --events FILE|DIR --out DIR [OPTIONS]"
        },
        description = "Replays recorded events through templates and programs, and writes what they find to a folder.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class RunCommand implements Callable<Integer> {
    private final Replay replay;

    @Spec
    private CommandSpec spec;

    @Option(names = "--out", paramLabel = "DIR", description = "The folder for the results.")
    private @Nullable Path out;

    @Option(
            names = "--explain",
            paramLabel = "N",
            converter = Converters.Positive.class,
            description = "Tells situation N iteration by iteration. Repeatable.")
    private Set<Integer> explained = new TreeSet<>();

    @Option(names = "--no-report", description = "Leaves out report.html.")
    private boolean noReport;

    @Option(
            names = "--truth",
            paramLabel = "FILE",
            description = "A simulator's truth for the report (default: truth.jsonl beside the events).")
    private @Nullable Path truth;

    @Mixin
    private RunOptions options = new RunOptions();

    @Mixin
    @SuppressWarnings("UnusedVariable") // It only declares and checks an option.
    private BundleOption bundles = new BundleOption();

    @Activate
    public RunCommand(@Reference Replay replay) {
        this.replay = replay;
    }

    @Override
    public Integer call() {
        List<String> missing = Stream.concat(
                        options.missing().stream(), out == null ? Stream.of("--out") : Stream.empty())
                .toList();
        if (out == null || !missing.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Missing " + String.join(", ", missing));
        }
        Explanation explanation = new Explanation(explained, spec.commandLine().getOut());
        // bin/fovea sets this property, since Java cannot tell whether standard error is a terminal.
        boolean showProgress = Boolean.getBoolean("fovea.terminal") && explained.isEmpty();
        RunSummary summary;
        try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr(), System::nanoTime)) {
            ReplayRequest request = options.request(out, explained, new ReportOptions(!noReport, truth));
            summary = replay.run(request, explanation, showProgress ? bar : Progress.NONE);
        }
        explanation.finish();
        SummaryText.complaints(summary).forEach(spec.commandLine().getErr()::println);
        SummaryText.lines(summary, out).forEach(spec.commandLine().getOut()::println);
        return summary.problems().isEmpty() ? 0 : 1;
    }
}
