package org.fovea.eml.internal.program;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.Position;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.Message;
import org.fovea.eml.internal.event.PlainEvents;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Nil;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Units;
import org.fovea.eml.internal.value.Values;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Makes events for patterns from those of the runtime's streams. One thread at a time. */
public final class StreamEvents {
    /** The field that has the event without any loss: with decimals, units, geometry and message. */
    static final String EXACT = "eml";

    private static final String OF_A_TABLE = "node:";

    private final Knowledge knowledge;
    private final PlainEvents plain = new PlainEvents();

    public StreamEvents(Knowledge knowledge) {
        this.knowledge = knowledge;
    }

    /** The main value in the unit that it was reported in, as a table of the same readings would have it. */
    public static @Nullable Object reported(Event event) {
        return event.property(Event.REPORTED_VALUE) instanceof Quantity number
                ? new Quantity(number.amount(), event.text(Event.REPORTED_UNIT), false)
                : event.property(Event.VALUE);
    }

    public Event read(org.fovea.api.events.Event given) {
        String node = Objects.requireNonNullElse(given.node(), "");
        Event event = plain.restoreWhole(given.fields().get(EXACT));
        if (event != null) {
            return Event.external(node, event.time(), locate(node, event.properties()), event.message());
        }
        Map<String, Object> properties = new LinkedHashMap<>();
        Object value = Double.isNaN(given.value()) ? given.text() : Values.of(given.value());
        if (value instanceof Quantity number && given.fields().get("unit") instanceof String unit) {
            value = Units.toBase(number.amount(), unit);
        }
        if (value != null) {
            properties.put(Event.VALUE, value);
        }
        given.fields().forEach((name, field) -> flatten(name, field, properties));
        properties.putIfAbsent(Event.OBSERVED_PROPERTY, given.type());
        if (!node.isEmpty()) {
            String id = identifier(node);
            properties.putIfAbsent(Event.SENSOR, id);
            properties.putIfAbsent(Event.FEATURE, id);
        }
        if (value != null) {
            properties.putIfAbsent(given.type(), value);
        }
        return Event.external(node, Interval.at(given.time()), locate(node, properties), Message.NONE);
    }

    /** As an observation would name the node, so that a document fits both: by its IRI, or by its id in a table. */
    private String identifier(String node) {
        return node.startsWith(OF_A_TABLE)
                ? node.substring(OF_A_TABLE.length())
                : Objects.requireNonNullElse(knowledge.iri(node), node);
    }

    /** The members of a record are named by their path, and a list is its items with spaces between them. */
    private static void flatten(String name, @Nullable Object field, Map<String, Object> properties) {
        if (field instanceof Map<?, ?> members) {
            members.forEach((member, value) -> flatten(name + "/" + member, value, properties));
        } else if (field instanceof Collection<?> items) {
            properties.putIfAbsent(name, items.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        } else {
            properties.putIfAbsent(name, Objects.requireNonNullElse(Values.of(field), new Nil("")));
        }
    }

    /** An event without a geometry is where the knowledge has its node. */
    private Map<String, Object> locate(String node, Map<String, Object> properties) {
        Position position = node.isEmpty() || properties.containsKey(Event.GEOMETRY) ? null : knowledge.position(node);
        if (position != null) {
            Coordinate coordinate = new Coordinate(position.lat(), position.lon());
            properties.put(Event.GEOMETRY, new Place(Place.FACTORY.createPoint(coordinate), Place.WGS84));
        }
        return properties;
    }
}
