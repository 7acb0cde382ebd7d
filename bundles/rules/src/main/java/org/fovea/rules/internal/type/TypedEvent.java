package org.fovea.rules.internal.type;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An event of a declared type. Immutable. */
public final class TypedEvent {
    private final EventType type;
    private final long serial;
    private final @Nullable String id;
    private final long time;
    private final @Nullable Object[] values;

    /**
     * Keeps the array.
     *
     * @param serial its place among all events of the application, which gives it an id if it brings none
     * @param values by the attributes' indexes
     */
    public TypedEvent(EventType type, long serial, @Nullable String id, long time, @Nullable Object[] values) {
        this.type = type;
        this.serial = serial;
        this.id = id;
        this.time = time;
        this.values = values;
    }

    /** The same event once more, later in the order. */
    public TypedEvent again(long laterSerial) {
        return new TypedEvent(type, laterSerial, id(), time, values);
    }

    public EventType type() {
        return type;
    }

    public long serial() {
        return serial;
    }

    public String id() {
        return id == null ? "#" + serial : id;
    }

    public long time() {
        return time;
    }

    public @Nullable Object get(int index) {
        return switch (index) {
            case EventType.ID -> id();
            case EventType.TIME -> Instant.ofEpochMilli(time);
            default -> values[index];
        };
    }

    /** Null if it has no such attribute. */
    public @Nullable Object get(String name) {
        EventType.Attribute attribute = type.attributes().get(name);
        return attribute == null ? null : get(attribute.index());
    }

    /** All but its id and time. */
    public Map<String, @Nullable Object> attributes() {
        Map<String, @Nullable Object> attributes = new LinkedHashMap<>();
        type.givenAttributes().forEach(attribute -> attributes.put(attribute.name(), values[attribute.index()]));
        return attributes;
    }
}
