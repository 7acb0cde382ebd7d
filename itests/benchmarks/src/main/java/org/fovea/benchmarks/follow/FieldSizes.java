package org.fovea.benchmarks.follow;

import java.io.IOException;
import java.util.function.DoubleSupplier;
import org.fovea.benchmarks.measure.Turns;

/** The same work in a small field and a large one. */
public final class FieldSizes {
    private FieldSizes() {}

    /** The sides are the microseconds of an iteration among 1,000 panels and among 100,000, and then of a query. */
    public static void main(String[] arguments) throws IOException {
        IterationBenchmark small = among(1000);
        IterationBenchmark large = among(100_000);
        Turns.take(micros(small::iterate), micros(large::iterate), micros(small::query), micros(large::query));
    }

    private static IterationBenchmark among(int panels) throws IOException {
        IterationBenchmark field = new IterationBenchmark();
        field.panels = panels;
        field.start();
        return field;
    }

    private static DoubleSupplier micros(Runnable work) {
        return Turns.timing(() -> {}, work, 1000);
    }
}
