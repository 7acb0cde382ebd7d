package org.fovea.eml.internal.event;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.eml.internal.value.Saved;

/** Saves events as plain data. Each is stored once and named by its row, however many views and results hold it. */
public final class EventTable {
    private final PlainEvents plain = new PlainEvents();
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
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("event", plain.save(event));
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
            table.events.add(table.plain.restore(event.list("event"), event.number("id"), pieces, causes));
        }
        return table;
    }
}
