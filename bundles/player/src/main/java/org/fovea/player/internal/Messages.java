package org.fovea.player.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.live.Intake;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/** Spells a slot's events as messages for the intake. */
final class Messages {
    private static final JsonFactory JSON = new JsonFactory();
    private static final int MOST_EVENTS = 10_000;

    private final Intake.Source source;
    private final Plan plan;
    private final StreamCatalog streams;

    Messages(Intake.Source source, Plan plan, StreamCatalog streams) {
        this.source = source;
        this.plan = plan;
        this.streams = streams;
    }

    /** To be submitted in one call, so that a slot is taken whole or not at all. */
    List<Intake.Submission> of(EventBatch slot) {
        List<Intake.Submission> messages = new ArrayList<>();
        for (int from = 0; from < slot.size(); from += MOST_EVENTS) {
            String key = plan.run() + "/" + Math.floorDiv(slot.time(0), plan.slot()) + "/" + from;
            byte[] body = lines(slot.slice(from, Math.min(slot.size(), from + MOST_EVENTS)));
            messages.add(new Intake.Submission(source, key, MessageFormat.JSON, new Document(source.name(), body)));
        }
        return messages;
    }

    private byte[] lines(EventBatch events) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(body)) {
            json.setRootValueSeparator(null);
            String time = "";
            for (int i = 0; i < events.size(); i++) {
                if (i == 0 || events.time(i) != events.time(i - 1)) {
                    // A number's unit would be guessed from its size.
                    time = Instant.ofEpochMilli(events.time(i) + plan.shift()).toString();
                }
                json.writeStartObject();
                json.writeStringField("time", time);
                json.writeStringField("node", streams.node(events.stream(i)));
                json.writeStringField("measurement", streams.measurement(events.stream(i)));
                json.writeFieldName("value");
                write(json, Objects.requireNonNullElse(events.payload(i), events.value(i)));
                json.writeEndObject();
                json.writeRaw('\n');
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return body.toByteArray();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.writeFieldName(String.valueOf(field.getKey()));
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(json, item);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
