package org.fovea.solar.internal;

import java.util.Arrays;
import org.fovea.api.model.Window;

/** A panel's recent readings, as shares of its own level, so that neither its unit nor its size matters. */
final class Panel {
    private static final int PERIOD_SAMPLES = 9;
    private static final double LONGEST_SILENCE = 60;
    private static final double MISSED_READINGS = 3;

    private final String name;
    private final Vector place;
    private final double[] times;
    private final double[] values;
    private final int size;
    private final double level;
    private final double period;

    /** Leaves out readings that are not numbers. */
    Panel(String name, Vector place, Window readings) {
        this.name = name;
        this.place = place;
        times = new double[readings.size()];
        values = new double[readings.size()];
        int count = 0;
        for (int i = 0; i < values.length; i++) {
            times[count] = readings.timestamp(i) / 1000.0;
            values[count] = readings.value(i);
            count += Double.isFinite(values[count]) ? 1 : 0;
        }
        size = count;
        level = ClearSky.level(times, values, size);
        double[] gaps = new double[Math.max(0, Math.min(size - 1, PERIOD_SAMPLES))];
        Arrays.setAll(gaps, i -> times[size - 1 - i] - times[size - 2 - i]);
        period = Numbers.median(Arrays.stream(gaps).filter(gap -> gap > 0).toArray());
    }

    String name() {
        return name;
    }

    Vector place() {
        return place;
    }

    /** What it gives under a clear sky. */
    double level() {
        return level;
    }

    /** The usual seconds between its readings. */
    double period() {
        return period;
    }

    double oldest() {
        return times[0];
    }

    double newest() {
        return times[size - 1];
    }

    /** False if it is dead or has fallen silent, and so says nothing about the sky. */
    boolean worksAt(double time) {
        return level > 0 && period > 0 && time - newest() <= Math.max(LONGEST_SILENCE, MISSED_READINGS * period);
    }

    /** Its share at a time: on the line between two readings, and the nearest reading outside them. */
    double at(double time) {
        int next = after(time);
        if (next == 0 || next == size) {
            return values[Math.max(0, next - 1)] / level;
        }
        double part = (time - times[next - 1]) / (times[next] - times[next - 1]);
        return (values[next - 1] + part * (values[next] - values[next - 1])) / level;
    }

    /** The mean shares in equal steps back from a time, newest first. A step without a reading takes the one before. */
    double[] steps(double end, double step, int count) {
        double[] means = new double[count];
        int next = after(end);
        for (int i = 0; i < count; i++) {
            double start = end - (i + 1) * step;
            int last = next;
            double sum = 0;
            while (next > 0 && times[next - 1] > start) {
                sum += values[--next];
            }
            means[i] = (next < last ? sum / (last - next) : values[Math.max(0, next - 1)]) / level;
        }
        return means;
    }

    /** The time of the reading at which it last fell below a share; NaN if it never did. */
    double lastFallBelow(double share) {
        for (int i = size - 1; i > 0; i--) {
            if (values[i] < share * level && values[i - 1] >= share * level) {
                return times[i];
            }
        }
        return Double.NaN;
    }

    /** Its highest share since a time, less its lowest. */
    double rangeSince(double time) {
        double low = values[size - 1];
        double high = low;
        for (int i = after(time); i < size; i++) {
            low = Math.min(low, values[i]);
            high = Math.max(high, values[i]);
        }
        return (high - low) / level;
    }

    /** The index of the first reading after a time. */
    private int after(double time) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (times[middle] > time) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
