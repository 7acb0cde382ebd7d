package org.fovea.kernel.internal.run;

import java.util.Objects;
import org.fovea.api.model.Window;
import org.jspecify.annotations.Nullable;

/** The values that an accumulate works on, with the running aggregates that its rule asked for. One thread. */
public final class NumberWindow extends SlidingWindow implements Window {
    private final @Nullable ExactSums sums;
    private final @Nullable Extremes minima;
    private final @Nullable Extremes maxima;
    private int selected;

    public NumberWindow(int instances, int length, long duration, boolean sum, boolean min, boolean max) {
        super(instances, length, duration);
        sums = sum ? new ExactSums(instances) : null;
        minima = min ? new Extremes(instances, false) : null;
        maxima = max ? new Extremes(instances, true) : null;
    }

    public void add(int instance, long time, double value) {
        if (readings.size(instance) == length) {
            removeOldest(instance);
        }
        readings.add(instance, time, value);
        if (sums != null) {
            sums.add(instance, value);
        }
        if (minima != null) {
            minima.add(instance, value);
        }
        if (maxima != null) {
            maxima.add(instance, value);
        }
    }

    @Override
    void removeOldest(int instance) {
        double value = readings.value(instance, 0);
        readings.removeFirst(instance);
        if (sums != null) {
            sums.remove(instance, value);
        }
        if (minima != null) {
            minima.remove(instance, value);
        }
        if (maxima != null) {
            maxima.remove(instance, value);
        }
    }

    public double sum(int instance) {
        return Objects.requireNonNull(sums).get(instance);
    }

    public double average(int instance) {
        return sum(instance) / size(instance);
    }

    public double min(int instance) {
        return Objects.requireNonNull(minima).get(instance);
    }

    public double max(int instance) {
        return Objects.requireNonNull(maxima).get(instance);
    }

    /** One instance's readings, until the next call. */
    public Window select(int instance) {
        selected = instance;
        return this;
    }

    @Override
    public int size() {
        return size(selected);
    }

    @Override
    public double value(int index) {
        return readings.value(selected, Objects.checkIndex(index, size()));
    }

    @Override
    public long timestamp(int index) {
        return readings.time(selected, Objects.checkIndex(index, size()));
    }
}
