package org.fovea.streams.internal.store;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Events on their way through the sorter. Each stretch of events with one time holds that time once. Reusable. */
final class Chunk {
    long[] times = new long[16];
    /** Where each stretch starts. */
    int[] starts = new int[16];

    int stretches;
    int[] streams = new int[16];
    double[] values = new double[16];

    @Nullable
    Object @Nullable [] payloads;

    int size;

    void add(long time, int stream, double value, @Nullable Object payload) {
        if (stretches == 0 || times[stretches - 1] != time) {
            beginStretch(time);
        }
        if (size == streams.length) {
            reserve(size * 2);
        }
        if (payload != null) {
            keep(payload, size);
        }
        streams[size] = stream;
        values[size++] = value;
    }

    void addNumbers(long time, int[] moreStreams, double[] moreValues, int count) {
        if (stretches == 0 || times[stretches - 1] != time) {
            beginStretch(time);
        }
        if (size + count > streams.length) {
            reserve(Integer.highestOneBit(size + count - 1) * 2);
        }
        System.arraycopy(moreStreams, 0, streams, size, count);
        System.arraycopy(moreValues, 0, values, size, count);
        size += count;
    }

    void beginStretch(long time) {
        if (stretches == times.length) {
            times = Arrays.copyOf(times, stretches * 2);
            starts = Arrays.copyOf(starts, stretches * 2);
        }
        times[stretches] = time;
        starts[stretches++] = size;
    }

    void keep(Object payload, int index) {
        if (payloads == null) {
            payloads = new Object[streams.length];
        }
        payloads[index] = payload;
    }

    void reserve(int capacity) {
        if (capacity > streams.length) {
            streams = Arrays.copyOf(streams, capacity);
            values = Arrays.copyOf(values, capacity);
            payloads = payloads == null ? null : Arrays.copyOf(payloads, capacity);
        }
    }

    int end(int stretch) {
        return stretch + 1 == stretches ? size : starts[stretch + 1];
    }

    @Nullable
    Object payload(int index) {
        return payloads == null ? null : payloads[index];
    }

    void clear() {
        size = 0;
        stretches = 0;
        payloads = null;
    }

    /** This chunk if it is in order of time, else a sorted copy. Equal times keep their order. */
    Chunk sorted() {
        if (IntStream.range(1, stretches).allMatch(stretch -> times[stretch - 1] < times[stretch])) {
            return this;
        }
        long[] ascending = Arrays.copyOf(times, stretches);
        Arrays.sort(ascending);
        // A search for one time always ends at the same rank, so the stretch's own number decides among equals.
        long[] order = new long[stretches];
        Arrays.setAll(
                order, stretch -> (long) Arrays.binarySearch(ascending, times[stretch]) << Integer.SIZE | stretch);
        Arrays.sort(order);
        Chunk copy = new Chunk();
        copy.reserve(size);
        for (long key : order) {
            int stretch = (int) key;
            for (int i = starts[stretch]; i < end(stretch); i++) {
                copy.add(times[stretch], streams[i], values[i], payload(i));
            }
        }
        return copy;
    }
}
