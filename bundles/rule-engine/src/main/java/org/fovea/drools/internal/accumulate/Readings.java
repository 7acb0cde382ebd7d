package org.fovea.drools.internal.accumulate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.Window;
import org.jspecify.annotations.Nullable;

/** The values in a window with their times, oldest first, in whatever order Drools adds and removes them. */
@SuppressWarnings("serial") // Sessions are never serialised.
public final class Readings implements Aggregate {
    private final Summary summary;
    private final NavigableSet<Reading> readings = new TreeSet<>(Comparator.comparingLong(Reading::timestamp)
            .thenComparingLong(Reading::arrival)
            .thenComparingLong(Reading::serial));
    private long nextTimestamp;
    private long nextArrival;
    private long added;

    /** Gives a function's result, or null for no match. */
    interface Summary {
        @Nullable
        Object of(Readings readings);
    }

    Readings(Summary summary) {
        this.summary = summary;
    }

    /** Says which fact the next value comes from, since Drools passes a function nothing but the value. */
    public void expect(long timestamp, long arrival) {
        nextTimestamp = timestamp;
        nextArrival = arrival;
    }

    @Override
    public Object add(@Nullable Object value) {
        Reading reading = new Reading(nextTimestamp, nextArrival, added++, value);
        readings.add(reading);
        return reading;
    }

    @Override
    public void remove(Object token) {
        readings.remove((Reading) token);
    }

    @Override
    public @Nullable Object result() {
        return summary.of(this);
    }

    List<@Nullable Object> values() {
        List<@Nullable Object> values = new ArrayList<>(readings.size());
        readings.forEach(reading -> values.add(reading.value()));
        return values;
    }

    /** The readings as numbers, without the nulls that a missing field gives. */
    Window numbers() {
        Numbers numbers = new Numbers(readings.size());
        for (Reading reading : readings) {
            Object value = reading.value();
            if (value != null) {
                long timestamp = value instanceof MeasurementEvent event ? event.getTimestamp() : reading.timestamp();
                numbers.add(timestamp, Aggregate.number(value));
            }
        }
        return numbers;
    }

    private record Reading(
            long timestamp,
            long arrival,
            long serial,
            @Nullable Object value) {}

    private static final class Numbers implements Window {
        private final long[] timestamps;
        private final double[] values;
        private int size;

        Numbers(int capacity) {
            timestamps = new long[capacity];
            values = new double[capacity];
        }

        void add(long timestamp, double value) {
            timestamps[size] = timestamp;
            values[size++] = value;
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public double value(int index) {
            return values[index];
        }

        @Override
        public long timestamp(int index) {
            return timestamps[index];
        }
    }
}
