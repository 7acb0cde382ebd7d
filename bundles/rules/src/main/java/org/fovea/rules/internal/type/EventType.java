package org.fovea.rules.internal.type;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A named set of attributes. An attribute has the same index in every subtype. Compared by identity. */
public final class EventType implements ValueType {
    static final int ID = 0;
    static final int TIME = 1;

    private final String name;
    private final List<EventType> lineage = new ArrayList<>();
    private final Map<String, Attribute> attributes = new LinkedHashMap<>();

    public record Attribute(String name, int index, ValueType type) {
        /** Whether every event has it without being given it. */
        public boolean isAutomatic() {
            return index <= TIME;
        }
    }

    /** One that is still to be {@link #define}d, so that attributes can be of types that are declared later. */
    public EventType(String name) {
        this.name = name;
    }

    /** One outside the hierarchy of events, such as that of a notification. */
    public static EventType standalone(String name, Map<String, ValueType> attributes) {
        EventType type = new EventType(name);
        type.define(null, attributes);
        return type;
    }

    public void define(@Nullable EventType base, Map<String, ValueType> own) {
        if (base == null) {
            attributes.put("id", new Attribute("id", ID, Basic.STRING));
            attributes.put("time", new Attribute("time", TIME, Basic.TIME));
        } else {
            lineage.addAll(base.lineage);
            attributes.putAll(base.attributes);
        }
        lineage.add(this);
        int index = size();
        for (Map.Entry<String, ValueType> attribute : own.entrySet()) {
            attributes.put(attribute.getKey(), new Attribute(attribute.getKey(), index++, attribute.getValue()));
        }
    }

    public boolean isDefined() {
        return !lineage.isEmpty();
    }

    public String name() {
        return name;
    }

    public Map<String, Attribute> attributes() {
        return Collections.unmodifiableMap(attributes);
    }

    /** All but the automatic ones. */
    public List<Attribute> givenAttributes() {
        return attributes.values().stream()
                .filter(attribute -> !attribute.isAutomatic())
                .toList();
    }

    /** The length of an event's array of values. */
    public int size() {
        int last = TIME;
        for (Attribute attribute : attributes.values()) {
            last = Math.max(last, attribute.index());
        }
        return last + 1;
    }

    /** From the root down to itself. */
    public List<EventType> lineage() {
        return Collections.unmodifiableList(lineage);
    }

    public boolean conformsTo(EventType other) {
        int depth = other.lineage.size() - 1;
        return depth < lineage.size() && lineage.get(depth) == other;
    }

    public boolean conformsToAny(Collection<EventType> others) {
        for (EventType other : others) {
            if (conformsTo(other)) {
                return true;
            }
        }
        return false;
    }

    /** Whether some event can conform to both. */
    public boolean overlaps(EventType other) {
        return conformsTo(other) || other.conformsTo(this);
    }

    public @Nullable EventType commonAncestor(EventType other) {
        return lineage.stream()
                .filter(other::conformsTo)
                .reduce((upper, lower) -> lower)
                .orElse(null);
    }

    @Override
    public String toString() {
        return name;
    }
}
