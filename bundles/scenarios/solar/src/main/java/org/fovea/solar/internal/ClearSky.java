package org.fovea.solar.internal;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** Estimates what a panel would give now without clouds, from its own past alone. */
final class ClearSky {
    /** The most that a cloud's bright edge makes of the level. */
    static final double BRIGHTEST = 1.2;

    /** Readings are taken by their median in each minute, since a cloud's bright edge briefly outshines a clear sky. */
    private static final double MINUTE = 60;

    private static final int READINGS_PER_MINUTE = 6;
    private static final double QUANTILE = 0.9;

    /** The sun sinks, so what is older than ten minutes counts less and less, down to four fifths after an hour. */
    private static final double FRESH_FOR = 600;

    private static final double FADING_FOR = 3000;
    private static final double MOST_FADED = 0.2;

    private ClearSky() {}

    /** The level of the first so many readings; NaN of none. */
    static double level(double[] times, double[] values, int size) {
        DoubleStream.Builder minutes = DoubleStream.builder();
        int from = 0;
        while (from < size) {
            double end = (Math.floor(times[from] / MINUTE) + 1) * MINUTE;
            int to = from + 1;
            while (to < size && times[to] < end) {
                to++;
            }
            double faded = Math.max(0, Math.min(1, (times[size - 1] - end - FRESH_FOR) / FADING_FOR));
            minutes.add(median(values, from, to) * (1 - MOST_FADED * faded));
            from = to;
        }
        double[] medians = minutes.build().toArray();
        // After long shade, one bright minute says more than all the others.
        double brightest = Arrays.stream(medians).max().orElse(Double.NaN);
        return Math.max(Numbers.quantile(medians, QUANTILE), brightest / BRIGHTEST);
    }

    private static double median(double[] values, int from, int to) {
        double[] some = new double[Math.min(to - from, READINGS_PER_MINUTE)];
        Arrays.setAll(some, i -> values[from + i * (to - from) / some.length]);
        return Numbers.median(some);
    }
}
