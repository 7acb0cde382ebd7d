package org.fovea.telco.internal.dos;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.fovea.api.model.Window;

/** The numeric readings of one stream, oldest first. Times are Unix milliseconds. */
final class Series {
    private final long[] times;
    private final double[] values;

    private Series(long[] times, double[] values) {
        this.times = times;
        this.values = values;
    }

    /** At most so many of the newest readings. */
    static Series of(Window window, int most) {
        int[] numeric = IntStream.range(Math.max(0, window.size() - most), window.size())
                .filter(index -> Double.isFinite(window.value(index)))
                .toArray();
        return new Series(
                Arrays.stream(numeric).mapToLong(window::timestamp).toArray(),
                Arrays.stream(numeric).mapToDouble(window::value).toArray());
    }

    Series map(IntToDoubleFunction valueAt) {
        return new Series(
                times, IntStream.range(0, times.length).mapToDouble(valueAt).toArray());
    }

    int size() {
        return values.length;
    }

    long time(int index) {
        return times[index];
    }

    double value(int index) {
        return values[index];
    }

    double[] values(int from, int to) {
        return Arrays.copyOfRange(values, Math.max(0, from), to);
    }

    int countBefore(long time) {
        int low = 0;
        int high = times.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (times[middle] < time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The last reading before a time, or the first if there is none. */
    double before(long time) {
        return values[Math.max(0, countBefore(time) - 1)];
    }

    /** Between two readings the value moves evenly. */
    double at(long time) {
        int next = countBefore(time);
        if (next == 0 || next == times.length) {
            return before(time);
        }
        double share = (double) (time - times[next - 1]) / (times[next] - times[next - 1]);
        return values[next - 1] + share * (values[next] - values[next - 1]);
    }

    boolean hasSince(long time) {
        return countBefore(time) < times.length;
    }

    /** The usual time between readings; NaN if they all have one time. */
    double interval() {
        return Usual.median(IntStream.range(1, times.length)
                .mapToDouble(index -> (double) (times[index] - times[index - 1]))
                .filter(gap -> gap > 0)
                .toArray());
    }
}
