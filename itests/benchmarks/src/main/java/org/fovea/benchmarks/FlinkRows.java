package org.fovea.benchmarks;

import java.io.IOException;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.fovea.benchmarks.measure.Effort;
import org.fovea.benchmarks.measure.Sample;
import org.fovea.benchmarks.measure.Table;
import org.fovea.benchmarks.measure.Target;
import org.fovea.benchmarks.process.Distribution;
import org.fovea.benchmarks.process.Input;
import org.fovea.benchmarks.process.Run;

/** The rows on {@code --engine flink}, in the MiniCluster at parallelism 2, against one process. */
record FlinkRows(Table table, Effort effort, Distribution fovea) {
    private static final String[] FLINK = {"--engine", "flink"};

    void all() throws IOException {
        // The first run of an installation also writes its class archive.
        fovea.run(fovea.tiny(), "");
        Input tiny = fovea.tiny();
        table.ratio(
                "A tiny input, from launch to exit: Flink / one process",
                Sample.of(fovea.run(tiny, "", FLINK).wallSeconds()),
                Sample.of(fovea.run(tiny, "").wallSeconds()),
                "s",
                Target.NONE);
        Input input = fovea.clouds(100, 100, "30h");
        Run[] here = new Run[effort.runs()];
        Run[] there = new Run[effort.runs()];
        for (int i = 0; i < here.length; i++) {
            here[i] = fovea.repetition(i, input);
            there[i] = fovea.repetition(i, input, FLINK);
            there[i].requireSameLogsAs(here[i]);
        }
        String events = String.format(Locale.ROOT, "%,d events", here[0].events());
        ratio(events + ", from launch to exit: Flink / one process", there, here, "s", Run::wallSeconds);
        ratio("Of those runs, phase 1: one process / Flink", here, there, "million events/s", FlinkRows::throughput);
    }

    /** On Flink, this stage includes starting the job and compiling the template there. */
    private static double throughput(Run run) {
        return (double) run.events()
                / run.summary().required("seconds").required("indication").asDouble()
                / 1e6;
    }

    private void ratio(String work, Run[] above, Run[] below, String unit, ToDoubleFunction<Run> figure) {
        table.ratio(
                work,
                Sample.of(Stream.of(above).mapToDouble(figure).toArray()),
                Sample.of(Stream.of(below).mapToDouble(figure).toArray()),
                unit,
                Target.NONE);
    }
}
