package org.fovea.eml.internal.program;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.model.Times;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.EventTable;
import org.fovea.eml.internal.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * Makes events of the runtime's streams. It converts each value once, since an event has its value under several names,
 * and the blocks of an array share their geometry. One thread at a time.
 */
final class StreamWriter {
    private static final int MAX_REMEMBERED = 256;

    private final IdentityHashMap<Object, Forms> remembered = new IdentityHashMap<>();

    private record Forms(@Nullable Object plain, Object saved) {}

    org.fovea.api.events.Event write(String type, Event event, @Nullable Object value) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        event.properties().forEach((name, property) -> fields.put(name, plain(property)));
        Object plain = plain(value);
        fields.put(Event.VALUE, plain);
        fields.remove(Event.REPORTED_VALUE);
        fields.remove(Event.REPORTED_UNIT);
        fields.put("unit", MatchLine.unit(value));
        fields.put("doubleValue", plain(event.property("doubleValue")));
        fields.put("start", Times.seconds(event.time().start()));
        fields.put("end", Times.seconds(event.time().end()));
        fields.values().removeIf(Objects::isNull);
        Map<String, Object> exact = EventTable.saveExternal(event, this::saved);
        exact.put("format", StreamEvents.FORMAT);
        fields.put(StreamEvents.EXACT, exact);
        return new org.fovea.api.events.Event(
                type,
                event.node().isEmpty() ? null : event.node(),
                event.time().end(),
                plain instanceof Number number ? number.doubleValue() : Double.NaN,
                plain == null || plain instanceof Number ? null : plain.toString(),
                fields);
    }

    private @Nullable Object plain(@Nullable Object value) {
        return value == null || value instanceof String ? value : forms(value).plain();
    }

    private Object saved(Object value) {
        return value instanceof String ? value : forms(value).saved();
    }

    private Forms forms(Object value) {
        if (remembered.size() > MAX_REMEMBERED) {
            remembered.clear();
        }
        return remembered.computeIfAbsent(value, given -> new Forms(MatchLine.plain(given), Values.save(given)));
    }
}
