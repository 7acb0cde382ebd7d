package org.fovea.api.model;

import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One event as rules see it. Immutable. Equal only to itself, since two like readings are still two events. */
public final class MeasurementEvent {
    private final String node;
    private final long timestamp;
    private final double value;
    private final @Nullable Object payload;

    /**
     * Makes an event.
     *
     * @param value NaN if the event has no number
     * @param payload the text, the map of fields, or whatever object a rule published; null for a plain reading
     */
    public MeasurementEvent(String node, long timestamp, double value, @Nullable Object payload) {
        this.node = node;
        this.timestamp = timestamp;
        this.value = value;
        this.payload = payload;
    }

    public String getNode() {
        return node;
    }

    /** Unix seconds. */
    public double getTime() {
        return timestamp / 1000.0;
    }

    /** Unix milliseconds. */
    public long getTimestamp() {
        return timestamp;
    }

    public double getValue() {
        return value;
    }

    public @Nullable String getText() {
        return payload instanceof String text ? text : null;
    }

    /** Empty unless the event is a record. */
    @SuppressWarnings("unchecked") // Field names are text wherever records are made.
    public Map<String, Object> getFields() {
        return payload instanceof Map<?, ?> fields
                ? Collections.unmodifiableMap((Map<String, Object>) fields)
                : Map.of();
    }

    public @Nullable Object payload() {
        return payload;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** Not the identity's hash, so that a template's hash set of events has the same order in every run. */
    @Override
    public int hashCode() {
        return 31 * node.hashCode() + Long.hashCode(timestamp);
    }

    @Override
    public String toString() {
        return node + "@" + Times.format(timestamp) + "=" + (payload == null ? String.valueOf(value) : payload);
    }
}
