package org.fovea.benchmarks.follow;

import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;
import org.fovea.benchmarks.runtime.Grid;
import org.fovea.benchmarks.watch.Contestant;
import org.fovea.benchmarks.watch.DroolsContestant;
import org.fovea.benchmarks.watch.DroolsRules;
import org.fovea.benchmarks.watch.Hits;
import org.fovea.benchmarks.watch.Rule;
import org.kie.api.KieBase;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Stock Drools compiles the 25 rules of an iteration. Running them is not timed. */
@State(Scope.Thread)
public class CompilationBenchmark {
    private final Grid focus = new Grid(Frame.FOCUS_SIDE * Frame.FOCUS_SIDE);

    @Setup
    public void requireThatTheRulesFindTheCloud() {
        EventBatch events = Frame.events(focus, Frame.cloud(focus, 0));
        Hits expected = new Hits();
        IntStream.range(0, events.size())
                .filter(i -> events.value(i) < 30)
                .forEach(i -> expected.add(events.stream(i), events.time(i)));
        Hits hits = new Hits();
        try (Contestant drools = new DroolsContestant(compile(), focus.panels(), hits)) {
            drools.prepare(events).run();
        }
        hits.requireSameAs(expected);
    }

    @Benchmark
    public KieBase compile() {
        return DroolsRules.compile(Rule.AVERAGE, focus.panels());
    }
}
