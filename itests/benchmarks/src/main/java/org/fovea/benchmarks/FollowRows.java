package org.fovea.benchmarks;

import java.io.IOException;
import java.util.Map;
import org.fovea.benchmarks.follow.CompilationBenchmark;
import org.fovea.benchmarks.follow.FieldSizes;
import org.fovea.benchmarks.follow.IterationBenchmark;
import org.fovea.benchmarks.follow.Registrations;
import org.fovea.benchmarks.measure.Effort;
import org.fovea.benchmarks.measure.Jmh;
import org.fovea.benchmarks.measure.Sample;
import org.fovea.benchmarks.measure.Table;
import org.fovea.benchmarks.measure.Target;
import org.fovea.benchmarks.measure.Turns;

/** The rows on iterations and registrations. */
record FollowRows(Table table, Effort effort) {
    void iteration() throws IOException {
        Sample compiling = Jmh.nanosPerCall(CompilationBenchmark.class, "compile", Map.of(), effort.longer(3));
        Sample iterating = Jmh.nanosPerCall(IterationBenchmark.class, "iterate", Map.of(), effort.longer(3));
        table.ratio(
                "Compiling 25 rules / one iteration",
                compiling.over(1000),
                iterating.over(1000),
                "µs",
                Target.atLeast(200));
        Turns turns = Turns.of(FieldSizes.class);
        table.ratio("An iteration among 100,000 panels / among 1,000", turns, 1, 0, "µs", Target.atMost(1.5));
        table.ratio("An uncached focus query among 100,000 panels / among 1,000", turns, 3, 2, "µs", Target.NONE);
    }

    void registration() throws IOException {
        Turns turns = Turns.of(Registrations.class);
        String work = "A registration among 10,000 live ones / among 100, ";
        table.ratio(work + "100 of them moving", turns, 1, 0, "µs", Target.atMost(2));
        table.ratio(work + "all moving", turns, 2, 0, "µs", Target.atMost(2));
    }
}
