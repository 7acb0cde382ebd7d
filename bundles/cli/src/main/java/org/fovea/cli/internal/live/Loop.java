package org.fovea.cli.internal.live;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.json.EventLines;
import org.jspecify.annotations.Nullable;

/** A recording of readings or flat business events without end: each lap begins one step after the last one's final reading. */
final class Loop {
    private final StreamCatalog streams;
    private final EventBatch events;
    private final long length;
    private long shift;
    private int next;

    Loop(Recording recording, StreamCatalog streams) {
        EventBatch.Builder all = new EventBatch.Builder(0);
        for (EventBatch batch = recording.next(); batch != null; batch = recording.next()) {
            for (int i = 0; i < batch.size(); i++) {
                all.add(batch.time(i), batch.stream(i), batch.value(i), batch.payload(i));
            }
        }
        this.streams = streams;
        this.events = all.build();
        int second = events.size() == 0 ? 0 : events.indexOf(start() + 1);
        if (second == events.size()) {
            throw new InputException(SourcePosition.of("--live"), "no-events", "this demo's readings span no time");
        }
        this.length = events.time(events.size() - 1) - start() + events.time(second) - start();
    }

    long start() {
        return events.time(0);
    }

    /** Of one lap, in milliseconds. */
    long length() {
        return length;
    }

    /** The events before a time that have not been taken yet, as JSON Lines. */
    byte[] takeBefore(long time) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (EventLines lines = new EventLines(out, streams)) {
            while (events.time(next) + shift < time) {
                write(lines);
                if (++next == events.size()) {
                    next = 0;
                    shift += length;
                }
            }
        }
        return out.toByteArray();
    }

    /** An event with its own names goes as its source would send it, and not as a history keeps it. */
    private void write(EventLines lines) throws IOException {
        if (!(events.payload(next) instanceof Event event)) {
            lines.write(events, next, shift);
        } else if (events.stream(next) == StreamCatalog.NONE) {
            lines.writeRow(events.time(next) + shift, event.type(), givenFields(event));
        } else {
            lines.writeReading(events.time(next) + shift, events.stream(next), reading(event));
        }
    }

    /** Its number and unit, or else its fields if they are flat, or else its number alone. */
    private Object reading(Event event) {
        Map<String, @Nullable Object> record = new LinkedHashMap<>();
        if (event.fields().get("unit") instanceof String unit) {
            record.put("value", event.value());
            record.put("unit", unit);
        } else if (isFlatRecord(event)) {
            if (!Double.isNaN(event.value()) && !event.fields().containsKey("value")) {
                record.put("value", event.value());
            }
            record.putAll(event.fields());
        }
        return record.isEmpty() ? events.value(next) : record;
    }

    private static boolean isFlatRecord(Event event) {
        return !event.fields().isEmpty()
                && event.fields().values().stream()
                        .allMatch(value -> value instanceof String || value instanceof Number);
    }

    private static Map<String, @Nullable Object> givenFields(Event event) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(event.fields());
        fields.values().removeIf(Objects::isNull);
        return fields;
    }
}
