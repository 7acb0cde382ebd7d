package org.fovea.benchmarks;

import java.util.Map;
import org.fovea.benchmarks.follow.CompilationBenchmark;
import org.fovea.benchmarks.follow.IterationBenchmark;
import org.fovea.benchmarks.follow.RegistrationBenchmark;
import org.fovea.benchmarks.measure.Effort;
import org.fovea.benchmarks.measure.Jmh;
import org.fovea.benchmarks.measure.Sample;
import org.fovea.benchmarks.measure.Table;
import org.fovea.benchmarks.measure.Target;

/** The rows on iterations and registrations. */
record FollowRows(Table table, Effort effort) {
    void iteration() {
        Sample compiling = Jmh.nanosPerCall(CompilationBenchmark.class, "compile", Map.of(), effort.longer(3))
                .over(1000);
        Sample small = among(1000, "iterate");
        table.ratio("Compiling 25 rules / one iteration", compiling, small, "µs", Target.atLeast(200));
        table.ratio(
                "An iteration among 100,000 panels / among 1,000",
                among(100_000, "iterate"),
                small,
                "µs",
                Target.atMost(1.5));
        table.ratio(
                "An uncached focus query among 100,000 panels / among 1,000",
                among(100_000, "query"),
                among(1000, "query"),
                "µs",
                Target.NONE);
    }

    void registration() {
        Sample few = register(100, 100);
        String work = "A registration among 10,000 live ones / among 100, ";
        table.ratio(work + "100 of them moving", register(10_000, 100), few, "µs", Target.atMost(2));
        table.ratio(work + "all moving", register(10_000, 10_000), few, "µs", Target.atMost(2));
    }

    private Sample among(int panels, String method) {
        return Jmh.nanosPerCall(IterationBenchmark.class, method, Map.of("panels", panels), effort.longer(3))
                .over(1000);
    }

    private Sample register(int live, int moving) {
        return Jmh.nanosPerCall(RegistrationBenchmark.class, "register", Map.of("live", live, "moving", moving), effort)
                .over(1000);
    }
}
