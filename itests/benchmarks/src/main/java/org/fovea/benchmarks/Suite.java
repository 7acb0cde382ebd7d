package org.fovea.benchmarks;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import org.fovea.benchmarks.measure.Effort;
import org.fovea.benchmarks.measure.Table;
import org.fovea.benchmarks.process.Distribution;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of the suite. */
@Command(
        name = "itests/benchmarks/run",
        description = "Measures Fovea against its peers and targets. Fails if a contestant's hits are wrong.")
public final class Suite implements Callable<Integer> {
    enum Rows {
        BATCHES,
        THREADS,
        LIVE,
        ITERATION,
        REGISTRATION,
        RULES,
        CSV,
        SCALE,
        STARTUP,
        MEMORY,
        FLINK,
        CLUSTER,
        SCORING,
        SLOPE_ONE,
        ESPER
    }

    @Option(names = "--quick", description = "Measure briefly, and leave out Drools at 100,000 streams.")
    boolean quick;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Parameters(
            paramLabel = "ROWS",
            description =
                    "In any case: ${COMPLETION-CANDIDATES}. Default: all but ESPER, which compares its formulations.")
    List<Rows> chosen = new ArrayList<>();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Suite())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        out.printf(
                "Java %s, %s on %s, %d cores%n%n",
                System.getProperty("java.version"),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        Table table = new Table(out);
        Effort effort = quick ? Effort.QUICK : Effort.FULL;
        WatchRows watch = new WatchRows(table, effort);
        try (Distribution fovea = new Distribution()) {
            for (Rows rows : chosen.isEmpty() ? EnumSet.complementOf(EnumSet.of(Rows.ESPER)) : chosen) {
                switch (rows) {
                    case BATCHES -> watch.batches();
                    case THREADS -> watch.threads();
                    case LIVE -> watch.live();
                    case ITERATION -> new FollowRows(table, effort).iteration();
                    case REGISTRATION -> new FollowRows(table, effort).registration();
                    case RULES -> new RuleRows(table).all();
                    case CSV -> new ProcessRows(table, effort, fovea).csv();
                    case SCALE -> new ProcessRows(table, effort, fovea).scale();
                    case STARTUP -> new ProcessRows(table, effort, fovea).startUp();
                    case MEMORY -> new MemoryRows(table, fovea).all();
                    case FLINK -> new FlinkRows(table, effort, fovea).all();
                    case CLUSTER -> new ClusterRows(table, effort, fovea).all();
                    case SCORING -> new LearningRows(table, effort, fovea).scoring();
                    case SLOPE_ONE -> new LearningRows(table, effort, fovea).slopeOne();
                    case ESPER -> watch.formulations();
                }
            }
        }
        return 0;
    }
}
