package org.fovea.telco.internal.dos;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The level of a stream and the standard deviation of its noise, both unmoved by a few surges among the readings. */
public record Usual(double level, double noise) {
    /** However even a stream has been, a change by this share of its level is no news. */
    static final double LEAST_NOISE = 0.02;

    /** The median step between two readings of normal noise, in standard deviations. */
    private static final double MEDIAN_STEP = 0.954;

    static Usual of(double[] readings) {
        double level = median(readings);
        return new Usual(level, Math.max(noiseOf(readings), LEAST_NOISE * Math.abs(level)));
    }

    static double noiseOf(double[] readings) {
        double[] steps = IntStream.range(1, readings.length)
                .mapToDouble(index -> Math.abs(readings[index] - readings[index - 1]))
                .toArray();
        return steps.length == 0 ? 0 : median(steps) / MEDIAN_STEP;
    }

    /** NaN of nothing. */
    static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted.length == 0 ? Double.NaN : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
