package org.fovea.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.fovea.benchmarks.measure.Effort;
import org.fovea.benchmarks.measure.Sample;
import org.fovea.benchmarks.measure.Table;
import org.fovea.benchmarks.measure.Target;
import org.fovea.benchmarks.process.Cluster;
import org.fovea.benchmarks.process.Distribution;
import org.fovea.benchmarks.process.Input;
import org.fovea.benchmarks.process.Run;

/** The rows on what distribution costs on one machine. */
record ClusterRows(Table table, Effort effort, Distribution fovea) {
    private static final int PANELS = 100_000;

    void all() throws IOException {
        Input quiet = fovea.clouds(100, 100, "10h", "--clouds", "0");
        Input cloudy = fovea.clouds(100, 100, "3h");
        try (Cluster cluster = fovea.cluster()) {
            // The nodes load the knowledge, and compile the template and their hot code.
            fovea.run(cloudy, "", "--cluster", cluster.home());
            Run watched = compare("without clouds", quiet, cluster);
            Run followed = compare("with clouds", cloudy, cluster);
            followed.requireSameLogsAs(fovea.repetition(0, cloudy));
            count("Bytes for each event of phase 1", watched, "phase 1", 2, watched.events());
            count("Messages for each iteration", followed, "iterations", 1, followed.iterations());
            count("Bytes for each iteration", followed, "iterations", 2, followed.iterations());
            table.ratio(
                    "Phase 3 of that run: cluster / one process",
                    Sample.of(focusMicros(followed)),
                    Sample.of(focusMicros(fovea.repetition(0, cloudy))),
                    "µs an iteration",
                    Target.NONE);
            memory(cluster);
        }
    }

    /** The field is watched for longer than the history lasts. */
    private void memory(Cluster cluster) throws IOException {
        long before = cluster.liveBytes("worker-1");
        Run run = fovea.run(fovea.clouds(400, PANELS / 400, "90m"), MemoryRows.TIGHT_HEAP, "--cluster", cluster.home());
        perPanel("a worker", Sample.of((double) (cluster.liveBytes("worker-1") - before)));
        perPanel("the coordinator, at its peak", Sample.of(run.peakMegabytes() * (1 << 20)));
    }

    private void perPanel(String node, Sample bytes) {
        table.row(
                "Bytes of heap for each of 100,000 streams on " + node,
                bytes.over(1 << 20).in("MB"),
                bytes.over(PANELS),
                Target.NONE);
    }

    private Run compare(String sky, Input input, Cluster cluster) throws IOException {
        List<Run> alone = new ArrayList<>();
        List<Run> spread = new ArrayList<>();
        for (int i = 0; i < effort.runs(); i++) {
            alone.add(fovea.repetition(i, input));
            spread.add(fovea.run(input, "", "--cluster", cluster.home()));
        }
        Run last = spread.get(spread.size() - 1);
        String work = String.format(
                Locale.ROOT,
                "%,d events %s, %,d iterations: cluster / one process",
                last.events(),
                sky,
                last.iterations());
        table.ratio(work, rate(spread), rate(alone), "million events/s", Target.NONE);
        return last;
    }

    private static Sample rate(List<Run> runs) {
        return Sample.of(runs.stream()
                .mapToDouble(run -> run.events() / run.workSeconds() / 1e6)
                .toArray());
    }

    private static double focusMicros(Run run) {
        return run.summary().required("seconds").required("focus").asDouble() * 1e6 / run.iterations();
    }

    /** The first figure of a line of traffic counts messages, and the second bytes. */
    private void count(String work, Run run, String purpose, int figure, long units) {
        String total = Pattern.compile("Cluster traffic for " + purpose + ": ([\\d,]+) messages, ([\\d,]+) bytes")
                .matcher(run.printed())
                .results()
                .findFirst()
                .orElseThrow()
                .group(figure);
        double each = Double.parseDouble(total.replace(",", "")) / units;
        table.row(work, String.format(Locale.ROOT, "%s / %,d", total, units), Sample.of(each), Target.NONE);
    }
}
