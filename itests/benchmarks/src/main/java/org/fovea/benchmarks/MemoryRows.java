package org.fovea.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.template.TemplateOptions;
import org.fovea.benchmarks.measure.Processes;
import org.fovea.benchmarks.measure.Sample;
import org.fovea.benchmarks.measure.Table;
import org.fovea.benchmarks.measure.Target;
import org.fovea.benchmarks.process.Distribution;
import org.fovea.benchmarks.process.Input;
import org.fovea.benchmarks.process.Run;
import org.fovea.benchmarks.watch.HeapProbe;

/** The rows on memory. Each is measured once. */
record MemoryRows(Table table, Distribution fovea) {
    /** The old generation stays within a tenth of what is alive, so that full collections come close to the peak. */
    static final String TIGHT_HEAP = "-XX:+UseSerialGC -Xms24m -Xmn16m -XX:MinHeapFreeRatio=10 -Xlog:gc";

    private static final int SMALL_HEAP_MEGABYTES = 128;

    /** How finely the peak is measured, and so what counts as the same memory. */
    private static final Target SAME = Target.atMost(1.1);

    void all() throws IOException {
        Sample bytes = phaseOneBytes(TemplateOptions.AUTO, 1_000_000, 4);
        table.row(
                "Bytes for each of a million streams, drop rule",
                bytes.over(1 << 20).in("MB"),
                bytes.over(1_000_000),
                Target.atMost(200));
        table.ratio(
                "The drop rule on Drools: heap after 500,000 events / after 50,000",
                phaseOneBytes(RuleEngine.DROOLS, 1000, 500).over(1 << 20),
                phaseOneBytes(RuleEngine.DROOLS, 1000, 50).over(1 << 20),
                "MB",
                SAME);
        Run crowded = fovea.run(fovea.clouds(400, 250, "30m", "--clouds", "6000", "--size", "450"), "-Xmx2g");
        table.row(
                "Situations alive at once among 100,000 panels, in a 2 GB heap",
                "ran in " + Sample.of(crowded.wallSeconds()).in("s"),
                Sample.of(crowded.mostAlive()),
                Target.atLeast(2000));
        longRuns();
    }

    private void longRuns() throws IOException {
        Input input = fovea.clouds(100, 100, "30h");
        Run longer = fovea.run(input, TIGHT_HEAP);
        Run shorter = fovea.run(fovea.clouds(100, 100, "3h"), TIGHT_HEAP);
        table.ratio(
                "Peak live heap for 30 hours / for 3, with 10,000 panels",
                Sample.of(longer.peakMegabytes()),
                Sample.of(shorter.peakMegabytes()),
                "MB",
                SAME);
        Input unsorted = input.unsorted();
        fovea.run(unsorted, "-Xmx" + SMALL_HEAP_MEGABYTES + "m").requireSameLogsAs(longer);
        table.ratio(
                "An unsorted file / the heap that replayed it",
                Sample.of((double) Files.size(unsorted.events())).over(1 << 20),
                Sample.of(SMALL_HEAP_MEGABYTES),
                "MB",
                Target.atLeast(1));
    }

    private static Sample phaseOneBytes(String engine, int streams, int readings) throws IOException {
        return Sample.of(Double.parseDouble(Processes.java(HeapProbe.class, engine, streams, readings)));
    }
}
