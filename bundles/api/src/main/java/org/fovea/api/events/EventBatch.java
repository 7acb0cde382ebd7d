package org.fovea.api.events;

import java.util.Arrays;
import java.util.Objects;
import org.fovea.api.knowledge.StreamCatalog;
import org.jspecify.annotations.Nullable;

/**
 * Events in columns. Immutable. Wherever managers pass one, it is sorted by time, with ties in order of arrival.
 *
 * <p>On its way to processing it may hold events that say more than the columns can. Their payload is an {@link Event},
 * and their stream may be {@link StreamCatalog#NONE}. Templates and the history get only its {@link #readings}.
 */
public final class EventBatch {
    public static final EventBatch EMPTY = new Builder(0).build();

    private final long[] times;
    private final int[] streams;
    private final double[] values;
    private final @Nullable Object @Nullable [] payloads;
    private final int offset;
    private final int size;
    private final boolean hasNamed;

    private EventBatch(
            long[] times,
            int[] streams,
            double[] values,
            @Nullable Object @Nullable [] payloads,
            int offset,
            int size,
            boolean hasNamed) {
        this.times = times;
        this.streams = streams;
        this.values = values;
        this.payloads = payloads;
        this.offset = offset;
        this.size = size;
        this.hasNamed = hasNamed;
    }

    public int size() {
        return size;
    }

    /** Unix milliseconds. */
    public long time(int index) {
        return times[offset + index];
    }

    /** The stream's number in the catalog. */
    public int stream(int index) {
        return streams[offset + index];
    }

    /** NaN for an event without a number. */
    public double value(int index) {
        return values[offset + index];
    }

    /** The text or the map of fields; null for a plain number. */
    public @Nullable Object payload(int index) {
        return payloads == null ? null : payloads[offset + index];
    }

    /** The index of the first event at or after a time, in a sorted batch. */
    public int indexOf(long time) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (time(middle) < time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** How many events of a range, from its start, have the streams that a list has from a place on. */
    public int following(int from, int to, int[] list, int place) {
        int most = Math.min(to - from, list.length - place);
        int same = Arrays.mismatch(streams, offset + from, offset + from + most, list, place, place + most);
        return same < 0 ? most : same;
    }

    /** The events of declared streams, with plain payloads. Mostly this very batch, at no cost. */
    public EventBatch readings() {
        if (!hasNamed) {
            return this;
        }
        Builder declared = new Builder(size);
        for (int i = 0; i < size; i++) {
            if (stream(i) != StreamCatalog.NONE) {
                declared.add(
                        time(i), stream(i), value(i), payload(i) instanceof Event event ? event.payload() : payload(i));
            }
        }
        return declared.build();
    }

    /** A view; copies nothing. */
    public EventBatch slice(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        return new EventBatch(times, streams, values, payloads, offset + from, to - from, hasNamed);
    }

    /** Collects events in the order given. One thread. */
    public static final class Builder {
        private long[] times;
        private int[] streams;
        private double[] values;
        private @Nullable Object @Nullable [] payloads;
        private int size;
        private boolean hasNamed;

        public Builder(int capacity) {
            times = new long[capacity];
            streams = new int[capacity];
            values = new double[capacity];
        }

        public void add(long time, int stream, double value, @Nullable Object payload) {
            if (size == times.length) {
                grow(Math.max(16, size * 2));
            }
            times[size] = time;
            streams[size] = stream;
            values[size] = value;
            if (payload != null) {
                if (payloads == null) {
                    payloads = new Object[times.length];
                }
                payloads[size] = payload;
                hasNamed |= payload instanceof Event;
            }
            size++;
        }

        /** Adds a range of plain numbers, all at one time. */
        public void addNumbers(long time, int[] moreStreams, double[] moreValues, int from, int to) {
            int count = to - from;
            if (size + count > times.length) {
                grow(Math.max(size + count, size * 2));
            }
            Arrays.fill(times, size, size + count, time);
            System.arraycopy(moreStreams, from, streams, size, count);
            System.arraycopy(moreValues, from, values, size, count);
            size += count;
        }

        public int size() {
            return size;
        }

        /** The events so far; copies nothing. */
        public EventBatch build() {
            return new EventBatch(times, streams, values, payloads, 0, size, hasNamed);
        }

        private void grow(int capacity) {
            times = Arrays.copyOf(times, capacity);
            streams = Arrays.copyOf(streams, capacity);
            values = Arrays.copyOf(values, capacity);
            payloads = payloads == null ? null : Arrays.copyOf(payloads, capacity);
        }
    }
}
