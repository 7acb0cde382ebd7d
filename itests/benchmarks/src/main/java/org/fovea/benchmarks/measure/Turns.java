package org.fovea.benchmarks.measure;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;

/**
 * Measurements whose sides take short turns in one JVM, which JMH cannot arrange. It is for ratios near 1, since a
 * shared machine's speed can change twofold from one JVM to the next.
 */
public final class Turns {
    private static final int WARMUPS = 35;
    private static final int TURNS = 25;
    private static final long TURN_NANOS = 60_000_000;

    private final List<double[]> turns;

    private Turns(List<double[]> turns) {
        this.turns = turns;
    }

    /** Runs a class, whose main method calls {@link #take}, in a fresh JVM. */
    public static Turns of(Class<?> main, Object... arguments) throws IOException {
        return new Turns(Processes.java(main, arguments)
                .lines()
                .map(line -> Arrays.stream(line.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList());
    }

    /** Prints a line for each turn, with each side's figure. */
    public static void take(DoubleSupplier... sides) {
        for (int turn = -WARMUPS; turn < TURNS; turn++) {
            String line = Arrays.stream(sides)
                    .map(side -> String.valueOf(side.getAsDouble()))
                    .collect(Collectors.joining(" "));
            if (turn >= 0) {
                System.out.println(line);
            }
        }
    }

    /** A side that repeats some work for a turn. Its figure is the nanoseconds of one call, over a divisor. */
    public static DoubleSupplier timing(Runnable untimed, Runnable work, double divisor) {
        return () -> {
            long spent = 0;
            int calls = 0;
            for (long end = System.nanoTime() + TURN_NANOS; calls == 0 || System.nanoTime() - end < 0; calls++) {
                untimed.run();
                long start = System.nanoTime();
                work.run();
                spent += System.nanoTime() - start;
            }
            return (double) spent / calls / divisor;
        };
    }

    Sample side(int side) {
        return Sample.of(turns.stream().mapToDouble(turn -> turn[side]).toArray());
    }

    Sample ratio(int above, int below) {
        return Sample.of(
                turns.stream().mapToDouble(turn -> turn[above] / turn[below]).toArray());
    }
}
