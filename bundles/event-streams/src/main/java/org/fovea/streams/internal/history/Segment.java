package org.fovea.streams.internal.history;

import java.util.Arrays;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.TimeFrame;
import org.jspecify.annotations.Nullable;

/** Consecutive events in order of arrival, each linked to the one before it in its stream. */
final class Segment {
    private final double[] values;
    private @Nullable Object @Nullable [] payloads;
    private int size;

    // Links are positions plus one, so that a new array links to nothing.
    private final int[] newest;
    private final int[] previous;

    // Many events share a time, so each is kept once, with the position of its first event.
    private long[] times = new long[16];
    private int[] starts = new int[16];
    private int instants;

    Segment(int streamCount, int capacity) {
        values = new double[capacity];
        previous = new int[capacity];
        newest = new int[streamCount];
    }

    int size() {
        return size;
    }

    boolean isFull() {
        return size == values.length;
    }

    long firstTime() {
        return times[0];
    }

    long lastTime() {
        return times[instants - 1];
    }

    void clear() {
        Arrays.fill(newest, 0);
        payloads = null;
        size = 0;
        instants = 0;
    }

    /** Takes what fits of the events from an index on, and returns the index of the first one left. */
    int append(EventBatch batch, int from) {
        int to = Math.min(batch.size(), from + values.length - size);
        int position = size;
        long time = instants == 0 ? Long.MIN_VALUE : lastTime();
        for (int i = from; i < to; i++) {
            if (batch.time(i) != time) {
                time = batch.time(i);
                beginInstant(time, position);
            }
            Object payload = batch.payload(i);
            if (payload != null) {
                keep(payload, position);
            }
            int stream = batch.stream(i);
            values[position] = batch.value(i);
            previous[position] = newest[stream];
            newest[stream] = ++position;
        }
        size = position;
        return to;
    }

    void read(int[] streams, TimeFrame frame, EventBatch.Builder into) {
        int from = positionOf(frame.start());
        int to = positionOf(frame.end());
        long[] found = new long[streams.length * 4];
        int count = 0;
        for (int stream : streams) {
            for (int position = newest[stream] - 1; position >= from; position = previous[position] - 1) {
                if (position < to) {
                    found = count < found.length ? found : Arrays.copyOf(found, count * 2);
                    found[count++] = (long) position << Integer.SIZE | stream;
                }
            }
        }
        Arrays.sort(found, 0, count);
        int instant = 0;
        for (int i = 0; i < count; i++) {
            if (i == 0 || found[i] != found[i - 1]) {
                int position = (int) (found[i] >>> Integer.SIZE);
                instant = instantOf(position, instant);
                into.add(
                        times[instant], (int) found[i], values[position], payloads == null ? null : payloads[position]);
            }
        }
    }

    private void beginInstant(long time, int position) {
        if (instants == times.length) {
            times = Arrays.copyOf(times, instants * 2);
            starts = Arrays.copyOf(starts, instants * 2);
        }
        times[instants] = time;
        starts[instants++] = position;
    }

    private void keep(Object payload, int position) {
        if (payloads == null) {
            payloads = new Object[values.length];
        }
        payloads[position] = payload;
    }

    private int positionOf(long time) {
        int found = Arrays.binarySearch(times, 0, instants, time);
        int instant = found >= 0 ? found : -found - 1;
        return instant == instants ? size : starts[instant];
    }

    private int instantOf(int position, int earliest) {
        if (earliest + 1 == instants || position < starts[earliest + 1]) {
            return earliest;
        }
        int found = Arrays.binarySearch(starts, earliest, instants, position);
        return found >= 0 ? found : -found - 2;
    }
}
