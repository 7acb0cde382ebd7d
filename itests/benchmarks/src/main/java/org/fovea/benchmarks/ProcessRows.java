package org.fovea.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.fovea.benchmarks.measure.Effort;
import org.fovea.benchmarks.measure.Processes;
import org.fovea.benchmarks.measure.Sample;
import org.fovea.benchmarks.measure.Table;
import org.fovea.benchmarks.measure.Target;
import org.fovea.benchmarks.process.CsvParse;
import org.fovea.benchmarks.process.Distribution;
import org.fovea.benchmarks.process.Input;
import org.fovea.benchmarks.process.Karaf;
import org.fovea.benchmarks.process.Run;

/** The rows on the time that {@code fovea run} takes. */
record ProcessRows(Table table, Effort effort, Distribution fovea) {
    void csv() throws IOException {
        warmCache();
        againstParsing("wide", fovea.clouds(100, 100, "30h"));
        againstParsing("wide", fovea.clouds(100, 100, "30h", "--clouds", "0"));
        againstParsing("long", fovea.clouds(100, 100, "10h", "--layout", "long"));
        Input input = fovea.clouds(40, 25, "5h");
        List<Run> kernel = runs(input);
        List<Run> drools = runs(input, "--engine", "drools");
        drools.get(0).requireSameLogsAs(kernel.get(0));
        table.ratio(
                millions(kernel) + ": `--engine drools` / `fovea run`",
                work(drools),
                work(kernel),
                "s",
                Target.atLeast(5));
    }

    void scale() throws IOException {
        warmCache();
        Sample base = work(runs(fovea.clouds(100, 100, "3h")));
        Sample wider = work(runs(fovea.clouds(400, 250, "3h", "--clouds", "30")));
        table.ratio("100,000 panels / 10,000, for 3 hours", wider, base, "s", Target.atMost(12));
        Sample longer = work(runs(fovea.clouds(100, 100, "30h")));
        table.ratio("30 hours / 3, with 10,000 panels", longer, base, "s", Target.atMost(12));
    }

    void startUp() throws IOException {
        // As the server has a used home, so the run has a used cache.
        warmCache();
        Sample tiny = sample(runs(fovea.tiny()), Run::wallSeconds);
        Karaf karaf = fovea.karaf();
        double[] restarts = new double[effort.runs()];
        for (int i = 0; i < restarts.length; i++) {
            restarts[i] = karaf.secondsToStart();
        }
        table.ratio(
                "`fovea run` on a tiny input / a restart of `fovea serve`",
                tiny,
                Sample.of(restarts),
                "s",
                Target.atMost(0.5));
    }

    /** The first run of an installation also writes its class archive. */
    private void warmCache() throws IOException {
        fovea.run(fovea.tiny(), "");
    }

    /** The two sides take turns, so that a change in the machine's speed reaches both. */
    private void againstParsing(String layout, Input input) throws IOException {
        double[] parses = new double[effort.runs()];
        for (int i = 0; i < parses.length; i++) {
            Run run = fovea.repetition(i, input);
            run.requireQuiet();
            String[] printed =
                    Processes.java(CsvParse.class, input.events(), layout).split(" ", 2);
            if (Long.parseLong(printed[1]) != run.events()) {
                throw new IllegalStateException("the parser and Fovea count different readings");
            }
            parses[i] = Double.parseDouble(printed[0]);
        }
        List<Run> runs = runs(input);
        Sample parsing = Sample.of(parses);
        table.ratio(
                String.format(
                        Locale.ROOT,
                        "%s in a %s CSV, with %,d indications and %,d iterations: `fovea run` / parsing alone",
                        millions(runs),
                        layout,
                        runs.get(0).indications(),
                        runs.get(0).iterations()),
                work(runs),
                parsing,
                "s",
                Target.atMost(2));
        table.ratio(
                "Of that run, reading the file / parsing alone",
                sample(runs, Run::readingSeconds),
                parsing,
                "s",
                Target.NONE);
    }

    private List<Run> runs(Input input, String... options) throws IOException {
        List<Run> runs = new ArrayList<>();
        for (int i = 0; i < effort.runs(); i++) {
            runs.add(fovea.repetition(i, input, options));
            runs.get(i).requireSameLogsAs(runs.get(0));
        }
        return runs;
    }

    private static String millions(List<Run> runs) {
        return Sample.of((double) runs.get(0).events() / 1e6).in("million events");
    }

    private static Sample work(List<Run> runs) {
        return sample(runs, Run::workSeconds);
    }

    private static Sample sample(List<Run> runs, ToDoubleFunction<Run> figure) {
        return Sample.of(runs.stream().mapToDouble(figure).toArray());
    }
}
