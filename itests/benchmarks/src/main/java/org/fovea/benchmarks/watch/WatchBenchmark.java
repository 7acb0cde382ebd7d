package org.fovea.benchmarks.watch;

import com.espertech.esper.compiler.client.EPCompileException;
import com.espertech.esper.runtime.client.EPDeployException;
import java.io.IOException;
import org.fovea.api.template.TemplateOptions;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One call takes {@code ticks} readings of every stream. A trial fails unless all its hits were right. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up methods.
public class WatchBenchmark {
    /** Compiling a rule for each of more nodes takes too long. */
    private static final int MOST_DROOLS_RULES = 1000;

    /** Who is timed. */
    public enum Name {
        FOVEA,
        ESPER,
        ESPER_ON_ARRAYS,
        DROOLS,
        LOOP
    }

    @Param("FOVEA")
    public Name name;

    @Param("DROP")
    public Rule rule;

    @Param("1000")
    public int streams;

    @Param("100")
    public int ticks;

    @Param("false")
    public boolean live;

    @Param("false")
    public boolean shuffled;

    /** Esper's. */
    @Param("GROUPED_PREV")
    public Formulation formulation;

    /** Fovea's. */
    int threads = 1;

    private final Hits hits = new Hits();
    private Feed feed;
    private Contestant contestant;
    private Runnable work;
    private int calls;

    @Setup(Level.Trial)
    public void start() throws IOException, EPCompileException, EPDeployException {
        feed = new Feed(streams, live, shuffled);
        contestant = switch (name) {
            case FOVEA ->
                new FoveaContestant(FoveaContestant.deploy(rule, streams, TemplateOptions.AUTO), threads, live, hits);
            case ESPER, ESPER_ON_ARRAYS -> new EsperContestant(formulation, name == Name.ESPER_ON_ARRAYS, hits);
            case DROOLS ->
                new DroolsContestant(
                        DroolsRules.compile(rule, streams <= MOST_DROOLS_RULES ? streams : 1), streams, hits);
            case LOOP -> new ArrayLoop(rule, feed, hits);
        };
        // Only full windows are timed.
        while (calls * ticks < (rule == Rule.AVERAGE ? feed.window() : 1)) {
            prepare();
            watch();
        }
    }

    @Setup(Level.Invocation)
    public void prepare() {
        work = contestant.prepare(feed.next(ticks));
        calls++;
    }

    @Benchmark
    public void watch() {
        work.run();
    }

    @TearDown(Level.Trial)
    public void judge() {
        contestant.close();
        Hits expected = new Hits();
        Feed again = new Feed(streams, live, shuffled);
        try (Contestant judge = new ArrayLoop(rule, again, expected)) {
            for (int call = 0; call < calls; call++) {
                judge.prepare(again.next(ticks)).run();
            }
        }
        hits.requireSameAs(expected);
    }
}
