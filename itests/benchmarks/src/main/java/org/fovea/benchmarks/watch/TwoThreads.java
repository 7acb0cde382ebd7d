package org.fovea.benchmarks.watch;

import com.espertech.esper.compiler.client.EPCompileException;
import com.espertech.esper.runtime.client.EPDeployException;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleSupplier;
import org.fovea.api.engine.Workers;
import org.fovea.benchmarks.measure.Turns;

/**
 * Phase 1 on one thread and on two. Beside it runs arithmetic that touches no memory, which shows what a second thread
 * can give just then: the cores of a virtual machine may be the halves of one.
 */
public final class TwoThreads {
    private static final int STEPS = 5_000_000;

    /** Keeps the JIT compiler from leaving the arithmetic out. */
    private static final AtomicLong SINK = new AtomicLong();

    private TwoThreads() {}

    /** Takes a rule, streams and ticks. The sides are the nanoseconds of an event, and then of an arithmetic step. */
    public static void main(String[] arguments) throws IOException, EPCompileException, EPDeployException {
        WatchBenchmark one = start(arguments, 1);
        WatchBenchmark two = start(arguments, 2);
        try (Workers workers = new Workers(2)) {
            Turns.take(watching(one), watching(two), calculating(Workers.SINGLE), calculating(workers));
        }
        one.judge();
        two.judge();
    }

    private static WatchBenchmark start(String[] arguments, int threads)
            throws IOException, EPCompileException, EPDeployException {
        WatchBenchmark watch = new WatchBenchmark();
        watch.name = WatchBenchmark.Name.FOVEA;
        watch.rule = Rule.valueOf(arguments[0]);
        watch.streams = Integer.parseInt(arguments[1]);
        watch.ticks = Integer.parseInt(arguments[2]);
        watch.threads = threads;
        watch.start();
        return watch;
    }

    private static DoubleSupplier watching(WatchBenchmark watch) {
        return Turns.timing(watch::prepare, watch::watch, (double) watch.streams * watch.ticks);
    }

    private static DoubleSupplier calculating(Workers workers) {
        return Turns.timing(() -> {}, () -> workers.run(2, half -> SINK.addAndGet(calculate(half))), 2.0 * STEPS);
    }

    /** Four independent chains keep a core as busy as the kernel does. */
    private static long calculate(long seed) {
        long a = seed + 1;
        long b = seed + 2;
        long c = seed + 3;
        long d = seed + 4;
        for (int step = 0; step < STEPS; step++) {
            a = mix(a);
            b = mix(b);
            c = mix(c);
            d = mix(d);
        }
        return a + b + c + d;
    }

    private static long mix(long bits) {
        long spread = bits ^ (bits << 7);
        return spread ^ (spread >>> 9);
    }
}
