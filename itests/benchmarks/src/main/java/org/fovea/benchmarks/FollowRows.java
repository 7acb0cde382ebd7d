package org.fovea.benchmarks;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.fovea.benchmarks.follow.CompilationBenchmark;
import org.fovea.benchmarks.follow.IterationBenchmark;
import org.fovea.benchmarks.follow.Registrations;
import org.fovea.benchmarks.measure.Effort;
import org.fovea.benchmarks.measure.Jmh;
import org.fovea.benchmarks.measure.Processes;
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

    void registration() throws IOException {
        List<double[]> turns = Processes.java(Registrations.class)
                .lines()
                .map(line -> Arrays.stream(line.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        List<String> cases = List.of("100 of them moving", "all moving");
        for (int i = 0; i < cases.size(); i++) {
            int many = i + 1;
            table.row(
                    "A registration among 10,000 live ones / among 100, " + cases.get(i),
                    sample(turns, turn -> turn[many]).in("/") + " "
                            + sample(turns, turn -> turn[0]).in("µs"),
                    sample(turns, turn -> turn[many] / turn[0]),
                    Target.atMost(2));
        }
    }

    private Sample among(int panels, String method) {
        return Jmh.nanosPerCall(IterationBenchmark.class, method, Map.of("panels", panels), effort.longer(3))
                .over(1000);
    }

    private static Sample sample(List<double[]> turns, ToDoubleFunction<double[]> quantity) {
        return Sample.of(turns.stream().mapToDouble(quantity).toArray());
    }
}
