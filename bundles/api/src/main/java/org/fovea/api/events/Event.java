package org.fovea.api.events;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One event that bears its own names, so that no knowledge need declare it. Immutable, if its fields' values are.
 *
 * @param type a reading's measurement, a business event's type, a result's template, or a derived stream's name
 * @param node in prefixed form if it has a declared stream, else as it was written; null if it is about none
 * @param time its own, in Unix milliseconds. It can lie before the clock, where events count in order of arrival
 * @param value NaN if it has no number
 * @param fields null, Boolean, Long, Double, String, and lists and maps of these
 */
public record Event(
        String type,
        @Nullable String node,
        long time,
        double value,
        @Nullable String text,
        Map<String, @Nullable Object> fields) {
    public Event {
        fields = fields.isEmpty() ? Collections.emptyMap() : Collections.unmodifiableMap(new LinkedHashMap<>(fields));
    }

    public static Event reading(String measurement, @Nullable String node, long time, double value) {
        return new Event(measurement, node, time, value, null, Collections.emptyMap());
    }

    public static Event of(String type, @Nullable String node, long time, Map<String, @Nullable Object> fields) {
        return new Event(type, node, time, Double.NaN, null, fields);
    }
}
