package org.fovea.solar.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;

/**
 * The share of its level that a panel had lost at its last reading but one, if the last is the first of a new frame.
 * There is a result only if the panel was falling then, so one that stays dark raises no more indications.
 */
final class Dimming implements WindowFunction {
    private static final long FRAME = (long) (Plant.USUAL_STEP * 1000);

    /** A falling panel is at its lowest for a minute, and well below its median of five. */
    private static final long LOWEST_FOR = 60_000;

    private static final long LATELY = 300_000;
    private static final double LEAST_FALL = 0.03;

    /** In usual changes from reading to reading. Noise alone seldom strays as far. */
    private static final double NOISE_SPAN = 4;

    private static final int LEAST_CHANGES = 3;

    @Override
    public String name() {
        return "dimming";
    }

    @Override
    public double apply(Window window) {
        int dimmed = window.size() - 2;
        if (dimmed < 1 || frame(window, dimmed) == frame(window, dimmed + 1) || !isLowest(window, dimmed)) {
            return Double.NaN;
        }
        double value = window.value(dimmed);
        double[] lately = Arrays.stream(known(window, dimmed, LATELY))
                .mapToDouble(window::value)
                .toArray();
        double noise = noise(lately);
        double fall = Numbers.median(lately) - value;
        if (!(fall > NOISE_SPAN * noise && fall > LEAST_FALL * value)) {
            return Double.NaN;
        }
        int[] all = known(window, dimmed + 1, Long.MAX_VALUE);
        double level = ClearSky.level(
                Arrays.stream(all)
                        .mapToDouble(i -> window.timestamp(i) / 1000.0)
                        .toArray(),
                Arrays.stream(all).mapToDouble(window::value).toArray(),
                all.length);
        return level > 0 ? 1 - value / level : Double.NaN;
    }

    /** The other readings of its own frame do not count, so that it need not be the lowest of those. */
    private static boolean isLowest(Window window, int dimmed) {
        int last = dimmed;
        while (last >= 0 && frame(window, last) == frame(window, dimmed)) {
            last--;
        }
        for (int i = last; i >= 0 && window.timestamp(last) - window.timestamp(i) < LOWEST_FOR; i--) {
            if (window.value(i) <= window.value(dimmed)) {
                return false;
            }
        }
        return true;
    }

    /** The indices of the numbers among the first so many readings, as far back from the last as the milliseconds. */
    private static int[] known(Window window, int count, long span) {
        int from = count - 1;
        while (from > 0 && window.timestamp(count - 1) - window.timestamp(from - 1) < span) {
            from--;
        }
        return IntStream.range(from, count)
                .filter(i -> Double.isFinite(window.value(i)))
                .toArray();
    }

    /** The median change from reading to reading; 0 if they are too few to tell. */
    private static double noise(double[] values) {
        if (values.length <= LEAST_CHANGES) {
            return 0;
        }
        double[] changes = new double[values.length - 1];
        Arrays.setAll(changes, i -> Math.abs(values[i + 1] - values[i]));
        return Numbers.median(changes);
    }

    private static long frame(Window window, int index) {
        return Math.floorDiv(window.timestamp(index), FRAME);
    }

    /** The time of the reading that {@code dimming} speaks of, in Unix seconds. */
    static final class Time implements WindowFunction {
        @Override
        public String name() {
            return "dimmedAt";
        }

        @Override
        public double apply(Window window) {
            return window.size() < 2 ? Double.NaN : window.timestamp(window.size() - 2) / 1000.0;
        }
    }
}
