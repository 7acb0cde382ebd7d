package org.fovea.kernel.internal.run;

import java.util.Objects;
import org.fovea.api.model.Window;
import org.jspecify.annotations.Nullable;

/** The values that an accumulate works on, with the running aggregates that its rule asked for. One thread. */
public final class NumberWindow extends SlidingWindow {
    private final @Nullable ExactSums sums;
    private final @Nullable Extremes minima;
    private final @Nullable Extremes maxima;
    private final View view = new View();

    public NumberWindow(int instances, int length, long duration, boolean sum, boolean min, boolean max) {
        super(instances, length, duration);
        sums = sum ? new ExactSums(instances) : null;
        minima = min ? new Extremes(instances, false) : null;
        maxima = max ? new Extremes(instances, true) : null;
    }

    public void add(int instance, long time, double value) {
        if (size(instance) == length) {
            removeOldest(instance);
        }
        append(instance, time, value);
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
        double value = value(instance, 0);
        removeFirst(instance);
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
        long[] block = block(instance);
        // Storing a reference costs a garbage collector's barrier, and neighbours share their block.
        if (view.block != block) {
            view.block = block;
        }
        view.first = position(instance, 0);
        view.size = size(instance);
        return view;
    }

    private final class View implements Window {
        private long[] block = {};
        private int first;
        private int size;

        @Override
        public int size() {
            return size;
        }

        @Override
        public double value(int index) {
            return valueAt(block, after(first, Objects.checkIndex(index, size)));
        }

        @Override
        public long timestamp(int index) {
            return timeAt(block, after(first, Objects.checkIndex(index, size)));
        }
    }
}
