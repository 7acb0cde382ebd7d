package org.fovea.live.internal.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.events.EventBatch;
import org.jspecify.annotations.Nullable;

/** Writes events as the JSON Lines that {@code fovea run} reads. */
public final class EventJson implements AutoCloseable {
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .rootValueSeparator("")
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private final JsonGenerator json;

    EventJson(OutputStream out) throws IOException {
        json = FACTORY.createGenerator(out);
    }

    /** One event as a line that could be sent again. */
    public static String spell(String node, String measurement, EventBatch events, int index) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (EventJson line = new EventJson(bytes)) {
            line.write(node, measurement, events, index);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(StandardCharsets.UTF_8).strip();
    }

    void write(String node, String measurement, EventBatch events, int index) throws IOException {
        json.writeStartObject();
        // As a date, since a number leaves seconds and milliseconds to be guessed.
        json.writeStringField("time", Instant.ofEpochMilli(events.time(index)).toString());
        json.writeStringField("node", node);
        json.writeStringField("measurement", measurement);
        json.writeFieldName("value");
        value(Objects.requireNonNullElse(events.payload(index), events.value(index)));
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private void value(@Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.writeFieldName(String.valueOf(field.getKey()));
                value(field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> members) {
            json.writeStartArray();
            for (Object member : members) {
                value(member);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}
