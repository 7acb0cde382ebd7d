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
 * @param fields null, booleans, numbers, text, and lists and maps of these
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

    /** Of a number and a payload as an {@link EventBatch} has them. */
    @SuppressWarnings("unchecked") // Field names are text wherever records are made.
    public static Event of(String type, @Nullable String node, long time, double value, @Nullable Object payload) {
        return new Event(
                type,
                node,
                time,
                value,
                payload instanceof String words ? words : null,
                payload instanceof Map<?, ?> record ? (Map<String, @Nullable Object>) record : Collections.emptyMap());
    }

    /** What a template sees besides the number: the fields, or else the text. */
    public @Nullable Object payload() {
        return fields.isEmpty() ? text : fields;
    }

    public Event about(String otherNode) {
        return new Event(type, otherNode, time, value, text, fields);
    }
}
