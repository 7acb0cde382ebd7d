package org.fovea.eml.internal.program;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.model.Times;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.PlainEvents;
import org.fovea.eml.internal.value.Place;
import org.jspecify.annotations.Nullable;

/** Makes events of the runtime's streams. One thread at a time. */
final class StreamWriter {
    private final PlainEvents exact = new PlainEvents();

    /** The blocks of an array share their geometry, which is slow to spell. */
    private @Nullable Place lastPlace;

    private @Nullable Object lastPlaceAsText;

    org.fovea.api.events.Event write(String type, Event event, @Nullable Object value) {
        Map<String, @Nullable Object> fields =
                new LinkedHashMap<>(2 * event.properties().size() + 8);
        event.properties().forEach((name, property) -> {
            if (!name.equals(Event.REPORTED_VALUE) && !name.equals(Event.REPORTED_UNIT)) {
                fields.put(name, plain(property));
            }
        });
        Object plain = plain(value);
        fields.put(Event.VALUE, plain);
        fields.put("unit", MatchLine.unit(value));
        fields.put("doubleValue", plain(event.property("doubleValue")));
        fields.put("start", Times.seconds(event.time().start()));
        fields.put("end", Times.seconds(event.time().end()));
        fields.values().removeIf(Objects::isNull);
        fields.put(StreamEvents.EXACT, exact.saveWhole(event));
        return new org.fovea.api.events.Event(
                type,
                event.node().isEmpty() ? null : event.node(),
                event.time().end(),
                plain instanceof Number number ? number.doubleValue() : Double.NaN,
                plain == null || plain instanceof Number ? null : plain.toString(),
                fields);
    }

    private @Nullable Object plain(@Nullable Object value) {
        if (!(value instanceof Place place)) {
            return MatchLine.plain(value);
        }
        if (!place.equals(lastPlace)) {
            lastPlace = place;
            lastPlaceAsText = MatchLine.plain(place);
        }
        return lastPlaceAsText;
    }
}
