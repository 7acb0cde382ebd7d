package org.fovea.kernel.internal.run;

import java.util.Objects;
import org.fovea.api.model.Window;
import org.jspecify.annotations.Nullable;

/** The values that an accumulate works on, with the running aggregates that its rule asked for. One thread. */
public final class NumberWindow extends SlidingWindow {
    private final boolean ranked;
    private final @Nullable Extremes minima;
    private final @Nullable Extremes maxima;

    /** The cells of the latest view that was read anywhere but at its ends. */
    private int[] listed = {};

    public NumberWindow(int instances, int length, long duration, boolean sum, boolean min, boolean max) {
        super(rings(instances, sum ? SummedRing::new : Ring::new), length, duration);
        ranked = min || max;
        minima = min ? new Extremes(instances, false) : null;
        maxima = max ? new Extremes(instances, true) : null;
    }

    public void add(int instance, long time, double value) {
        link(instance, time, value);
        if (ring(instance) instanceof SummedRing sum) {
            sum.add(value);
        }
        addToExtremes(instance, value);
    }

    /** Adds a value in place of the oldest. */
    public void slide(int instance, long time, double value) {
        double old = value(oldest(instance));
        rotate(instance, time, value);
        if (ring(instance) instanceof SummedRing sum) {
            sum.replace(old, value);
        }
        if (ranked) {
            removeFromExtremes(instance, old);
            addToExtremes(instance, value);
        }
    }

    @Override
    void removeOldest(int instance) {
        double old = value(oldest(instance));
        unlink(instance);
        if (ring(instance) instanceof SummedRing sum) {
            sum.remove(old);
        }
        removeFromExtremes(instance, old);
    }

    public double sum(int instance) {
        return ((SummedRing) ring(instance)).sum();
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

    /** One instance's readings, until the next call. The JIT compiler mostly does without the object. */
    public Window select(int instance) {
        return new View(this, oldest(instance), newest(instance), size(instance));
    }

    private void addToExtremes(int instance, double value) {
        if (minima != null) {
            minima.add(instance, value);
        }
        if (maxima != null) {
            maxima.add(instance, value);
        }
    }

    private void removeFromExtremes(int instance, double value) {
        if (minima != null) {
            minima.remove(instance, value);
        }
        if (maxima != null) {
            maxima.remove(instance, value);
        }
    }

    private int[] list(int oldest, int size) {
        if (listed.length < size || listed.length > capacity()) {
            listed = new int[Math.min(2 * size, capacity())];
        }
        int cell = oldest;
        for (int index = 0; index < size; index++) {
            listed[index] = cell;
            cell = next(cell);
        }
        return listed;
    }

    private static final class View implements Window {
        private final NumberWindow window;
        private final int oldest;
        private final int newest;
        private final int size;
        private int @Nullable [] cells;

        View(NumberWindow window, int oldest, int newest, int size) {
            this.window = window;
            this.oldest = oldest;
            this.newest = newest;
            this.size = size;
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public double value(int index) {
            return window.value(cell(index));
        }

        @Override
        public long timestamp(int index) {
            return window.time(cell(index));
        }

        private int cell(int index) {
            if (index == 0) {
                return oldest;
            }
            if (index == size - 1) {
                return newest;
            }
            if (cells == null) {
                cells = window.list(oldest, size);
            }
            return cells[Objects.checkIndex(index, size)];
        }
    }
}
