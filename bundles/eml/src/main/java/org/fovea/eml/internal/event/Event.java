package org.fovea.eml.internal.event;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Nil;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Values;
import org.jspecify.annotations.Nullable;

/** An observation, an event of a stream, or the result of a select function. Immutable, and equal only to itself. */
public final class Event {
    public static final String VALUE = "value";
    public static final String SENSOR = "sensorID";
    public static final String OBSERVED_PROPERTY = "observedProperty";
    public static final String FEATURE = "foiID";
    public static final String GEOMETRY = "geometry";
    public static final String REPORTED_VALUE = "reportedValue";
    public static final String REPORTED_UNIT = "reportedUnit";

    private static final int MAX_DEPTH = 32;

    private final long id;
    private final String node;
    private final Interval time;
    private final Map<String, Object> properties;
    private final Message message;
    private final List<Event> causes;
    private final int depth;

    /**
     * Keeps the map, which must not change afterwards.
     *
     * @param id unique within one running document, and greater than those of the causes
     * @param node whose stream it belongs to; a result has that of the event that triggered it
     */
    public Event(
            long id, String node, Interval time, Map<String, Object> properties, Message message, List<Event> causes) {
        this.id = id;
        this.node = node;
        this.time = time;
        this.properties = properties;
        this.message = message;
        int deepest = 0;
        List<Event> kept = causes.isEmpty() ? List.of() : new ArrayList<>(causes.size());
        for (Event cause : causes) {
            Event stored = cause.depth < MAX_DEPTH ? cause : cause.withoutCauses(cause.id);
            kept.add(stored);
            deepest = Math.max(deepest, stored.depth + 1);
        }
        this.causes = kept;
        this.depth = deepest;
    }

    /** An event from outside, which gets its id when it enters a document. */
    public static Event external(String node, Interval time, Map<String, Object> properties, Message message) {
        return new Event(0, node, time, properties, message, List.of());
    }

    public Event withoutCauses(long newId) {
        return new Event(newId, node, time, properties, message, List.of());
    }

    public long id() {
        return id;
    }

    public String node() {
        return node;
    }

    public Interval time() {
        return time;
    }

    /** Those that are stored, in the order in which they were read. */
    public Map<String, Object> properties() {
        return properties;
    }

    public Message message() {
        return message;
    }

    public List<Event> causes() {
        return causes;
    }

    public @Nullable Object property(String name) {
        Object stored = properties.get(name);
        return switch (name) {
            case "startTime" -> Quantity.instant(time.start());
            case "endTime" -> Quantity.instant(time.end());
            case "validTime" -> time;
            default -> stored == null ? computed(name) : stored;
        };
    }

    private @Nullable Object computed(String name) {
        Object value = properties.get(VALUE);
        return switch (name) {
            case "doubleValue" -> value instanceof Nil ? value : Values.number(value);
            case "stringValue" -> value == null || value instanceof Nil ? value : Values.text(value);
            case "procedure" -> properties.get(SENSOR);
            case "causality" ->
                causes.isEmpty()
                        ? null
                        : causes.stream().map(cause -> String.valueOf(cause.id)).collect(Collectors.joining(" "));
            default -> null;
        };
    }

    /** A stored property as text; empty if there is none. */
    public String text(String name) {
        Object value = properties.get(name);
        return value == null ? "" : Values.text(value);
    }

    /** Whether the other is this event, or one of its causes at any depth. */
    public boolean descendsFrom(Event other) {
        Deque<Event> open = new ArrayDeque<>(List.of(this));
        Set<Event> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        while (!open.isEmpty()) {
            Event next = open.remove();
            if (next.id == other.id) {
                return true;
            }
            if (next.id > other.id && seen.add(next)) {
                open.addAll(next.causes);
            }
        }
        return false;
    }
}
