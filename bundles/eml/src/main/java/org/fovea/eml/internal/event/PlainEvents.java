package org.fovea.eml.internal.event;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * One event as a flat list of plain data, and back. Each block of a data array is sorted and stored in this form, so
 * it is kept small. One thread at a time.
 */
public final class PlainEvents {
    private static final String FORMAT = "eml-event/1";
    private static final int FIRST_PROPERTY = 5;
    private static final int MAX_PLACES = 1000;

    /** Geometries and their saved forms, each under the other, since the events of a sensor share theirs. */
    private final Map<Object, Object> places = new HashMap<>();

    /** Leaves out the id, the causes and the XML. A value under a second name is given as the index of the first. */
    List<Object> save(Event event) {
        List<Object> saved =
                new ArrayList<>(FIRST_PROPERTY + 2 * event.properties().size());
        saved.add(event.node());
        saved.add(event.time().start());
        saved.add(event.time().end());
        saved.add(event.message().topic());
        saved.add(event.message().continued());
        IdentityHashMap<Object, Integer> indexes = new IdentityHashMap<>(8);
        event.properties().forEach((name, value) -> {
            Integer earlier = value instanceof String ? null : indexes.putIfAbsent(value, saved.size());
            saved.add(name);
            saved.add(earlier == null ? save(value) : earlier);
        });
        return saved;
    }

    private Object save(Object value) {
        return value instanceof Place ? places().computeIfAbsent(value, Values::save) : Values.save(value);
    }

    /** With the pieces of its XML. */
    Event restore(List<?> saved, long id, List<String> pieces, List<Event> causes) {
        Map<String, Object> properties = new LinkedHashMap<>(saved.size());
        for (int i = FIRST_PROPERTY; i < saved.size(); i += 2) {
            properties.put(
                    (String) saved.get(i),
                    saved.get(i + 1) instanceof Number earlier
                            ? properties.get(saved.get(earlier.intValue()))
                            : restore(saved.get(i + 1)));
        }
        return new Event(
                id,
                (String) saved.get(0),
                new Interval(((Number) saved.get(1)).longValue(), ((Number) saved.get(2)).longValue()),
                properties,
                new Message(pieces, (String) saved.get(3), (Boolean) saved.get(4)),
                causes);
    }

    /** An event from outside, with its XML. */
    public List<Object> saveWhole(Event event) {
        return List.of(FORMAT, save(event), event.message().pieces());
    }

    /** Null for anything that {@link #saveWhole} did not give. */
    @SuppressWarnings("unchecked") // The pieces are texts.
    public @Nullable Event restoreWhole(@Nullable Object saved) {
        return saved instanceof List<?> parts && parts.size() == 3 && FORMAT.equals(parts.get(0))
                ? restore((List<?>) parts.get(1), 0, (List<String>) parts.get(2), List.of())
                : null;
    }

    private Object restore(Object saved) {
        return Values.isSavedPlace(saved) ? places().computeIfAbsent(saved, Values::restore) : Values.restore(saved);
    }

    private Map<Object, Object> places() {
        if (places.size() > MAX_PLACES) {
            places.clear();
        }
        return places;
    }
}
