package org.fovea.cli.internal.live;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** A recording of readings or flat business events without end: each lap begins one step after the last one's final reading. */
final class Loop {
    private static final JsonFactory JSON = new JsonFactory();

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
        try (JsonGenerator json = JSON.createGenerator(out).setPrettyPrinter(new MinimalPrettyPrinter("\n"))) {
            while (events.time(next) + shift < time) {
                write(json);
                if (++next == events.size()) {
                    next = 0;
                    shift += length;
                }
            }
        }
        return out.toByteArray();
    }

    private void write(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField(
                "time", Instant.ofEpochMilli(events.time(next) + shift).toString());
        if (events.stream(next) == StreamCatalog.NONE && events.payload(next) instanceof Event event) {
            json.writeStringField("eventType", event.type());
            writeFields(event, json);
        } else {
            writeReading(json);
        }
        json.writeEndObject();
    }

    private void writeReading(JsonGenerator json) throws IOException {
        json.writeStringField("node", streams.node(events.stream(next)));
        json.writeStringField("measurement", streams.measurement(events.stream(next)));
        if (events.payload(next) instanceof String text) {
            json.writeStringField("value", text);
        } else if (events.payload(next) instanceof Event event && event.fields().get("unit") instanceof String unit) {
            json.writeObjectFieldStart("value");
            json.writeNumberField("value", event.value());
            json.writeStringField("unit", unit);
            json.writeEndObject();
        } else if (events.payload(next) instanceof Event event && isFlatRecord(event)) {
            json.writeObjectFieldStart("value");
            if (!Double.isNaN(event.value()) && !event.fields().containsKey("value")) {
                json.writeNumberField("value", event.value());
            }
            writeFields(event, json);
            json.writeEndObject();
        } else {
            json.writeNumberField("value", events.value(next));
        }
    }

    private static boolean isFlatRecord(Event event) {
        return !event.fields().isEmpty()
                && event.fields().values().stream()
                        .allMatch(value -> value instanceof String || value instanceof Number);
    }

    private static void writeFields(Event event, JsonGenerator json) throws IOException {
        for (Map.Entry<String, @Nullable Object> field : event.fields().entrySet()) {
            if (field.getValue() != null) {
                json.writeObjectField(field.getKey(), field.getValue());
            }
        }
    }
}
