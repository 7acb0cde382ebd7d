package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.replay.ReportOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The whole command line of {@code fovea run}. */
public final class RunArguments {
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

    /** Throws a ParameterException if an option is missing. */
    public ReplayRequest request(CommandLine command) {
        List<String> missing = Stream.concat(
                        options.missing().stream(), out == null ? Stream.of("--out") : Stream.empty())
                .toList();
        if (out == null || !missing.isEmpty()) {
            throw new ParameterException(command, "Missing " + String.join(", ", missing));
        }
        return options.request(out, explained, new ReportOptions(!noReport, truth));
    }
}
