package org.fovea.benchmarks.measure;

import java.time.Duration;

/**
 * How long to measure.
 *
 * @param iteration the length of each JMH iteration
 * @param runs how often each process is run
 * @param megabytes the heap that a JMH fork touches before it starts. Half of it is the young generation
 */
public record Effort(int warmups, int iterations, Duration iteration, int runs, int megabytes) {
    public static final Effort FULL = new Effort(7, 5, Duration.ofMillis(200), 3, 512);
    public static final Effort QUICK = new Effort(4, 3, Duration.ofMillis(200), 2, 512);

    /** For work that warms up slowly. */
    public Effort longer(int factor) {
        return new Effort(warmups, iterations, iteration.multipliedBy(factor), runs, megabytes);
    }

    /** For work of which one call takes seconds, on gigabytes of state. */
    public Effort heavy() {
        return new Effort(1, 3, iteration, runs, 4096);
    }
}
