package org.fovea.eml.internal.event;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Saved;
import org.fovea.eml.internal.value.Values;

/** Saves events as plain data. Each is stored once and named by its row, however many views and results hold it. */
public final class EventTable {
    private final List<Event> events = new ArrayList<>();
    private final IdentityHashMap<Event, Integer> rows = new IdentityHashMap<>();
    private final Map<String, Integer> texts = new LinkedHashMap<>();

    public int row(Event event) {
        Integer row = rows.get(event);
        if (row == null) {
            event.causes().forEach(this::row);
            row = events.size();
            events.add(event);
            rows.put(event, row);
        }
        return row;
    }

    public Event event(Object row) {
        return events.get(((Number) row).intValue());
    }

    public Map<String, Object> save(Match match) {
        Map<String, Object> saved = new LinkedHashMap<>();
        if (match.first() != null) {
            saved.put("first", row(match.first()));
        }
        if (match.second() != null) {
            saved.put("second", row(match.second()));
        }
        saved.put("trigger", row(match.trigger()));
        return saved;
    }

    public Match match(Match.Names names, Saved saved) {
        return new Match(
                names,
                saved.has("first") ? event(saved.get("first")) : null,
                saved.has("second") ? event(saved.get("second")) : null,
                event(saved.get("trigger")));
    }

    /** Call last. */
    public Map<String, Object> save() {
        List<Object> saved = new ArrayList<>();
        for (Event event : events) {
            Map<String, Object> fields = withoutMessage(event, Values::save);
            fields.put("id", event.id());
            fields.put("causes", event.causes().stream().map(rows::get).toList());
            fields.put(
                    "message",
                    event.message().pieces().stream()
                            .map(piece -> texts.computeIfAbsent(piece, unused -> texts.size()))
                            .toList());
            saved.add(fields);
        }
        return new TreeMap<>(Map.of("events", saved, "texts", List.copyOf(texts.keySet())));
    }

    public static EventTable restore(Saved saved) {
        EventTable table = new EventTable();
        List<String> texts = saved.texts("texts");
        for (Saved event : saved.parts("events")) {
            List<String> pieces = event.list("message").stream()
                    .map(row -> texts.get(((Number) row).intValue()))
                    .toList();
            List<Event> causes = event.list("causes").stream().map(table::event).toList();
            table.events.add(restore(event, event.number("id"), pieces, causes));
        }
        return table;
    }

    /** One event from outside, on its own. The function gives what {@link Values#save} does. */
    public static Map<String, Object> saveExternal(Event event, UnaryOperator<Object> save) {
        Map<String, Object> fields = withoutMessage(event, save);
        fields.put("message", event.message().pieces());
        return fields;
    }

    public static Event restoreExternal(Saved saved) {
        return restore(saved, 0, saved.texts("message"), List.of());
    }

    private static Map<String, Object> withoutMessage(Event event, UnaryOperator<Object> save) {
        List<Object> properties = new ArrayList<>(2 * event.properties().size());
        event.properties().forEach((name, value) -> Collections.addAll(properties, name, save.apply(value)));
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("node", event.node());
        fields.put("start", event.time().start());
        fields.put("end", event.time().end());
        fields.put("properties", properties);
        fields.put("topic", event.message().topic());
        fields.put("continued", event.message().continued());
        return fields;
    }

    private static Event restore(Saved saved, long id, List<String> pieces, List<Event> causes) {
        Map<String, Object> properties = new LinkedHashMap<>();
        // An event has its value under several names.
        Map<Object, Object> restored = new HashMap<>();
        List<?> pairs = saved.list("properties");
        for (int i = 0; i < pairs.size(); i += 2) {
            Object value = pairs.get(i + 1);
            properties.put(
                    (String) pairs.get(i),
                    value instanceof List ? restored.computeIfAbsent(value, Values::restore) : value);
        }
        return new Event(
                id,
                saved.text("node"),
                new Interval(saved.number("start"), saved.number("end")),
                properties,
                new Message(pieces, saved.text("topic"), saved.flag("continued")),
                causes);
    }
}
