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
import java.util.Objects;
import java.util.function.IntFunction;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventBatch;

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
    public static String spell(
            IntFunction<String> node, IntFunction<String> measurement, EventBatch events, int index) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (EventJson line = new EventJson(bytes)) {
            line.write(node, measurement, events, index);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(StandardCharsets.UTF_8).strip();
    }

    /** Takes what names the node and the measurement of a stream. */
    void write(IntFunction<String> node, IntFunction<String> measurement, EventBatch events, int index)
            throws IOException {
        json.writeStartObject();
        // As a date, since a number leaves seconds and milliseconds to be guessed.
        json.writeStringField("time", Instant.ofEpochMilli(events.time(index)).toString());
        if (events.payload(index) instanceof Event event) {
            write(event, events.time(index));
        } else {
            json.writeStringField("node", node.apply(events.stream(index)));
            json.writeStringField("measurement", measurement.apply(events.stream(index)));
            json.writeFieldName("value");
            PlainJson.write(json, Objects.requireNonNullElse(events.payload(index), events.value(index)));
        }
        json.writeEndObject();
        json.writeRaw('\n');
    }

    /** Its own time marks one that is more than a reading. */
    private void write(Event event, long time) throws IOException {
        boolean hasNumber = !Double.isNaN(event.value());
        if (event.node() != null) {
            json.writeStringField("node", event.node());
        }
        json.writeStringField("measurement", event.type());
        if (hasNumber || event.text() != null) {
            json.writeFieldName("value");
            PlainJson.write(json, hasNumber ? (Object) event.value() : event.text());
        }
        if (!hasNumber
                || event.node() == null
                || event.time() != time
                || !event.fields().isEmpty()) {
            json.writeStringField(
                    "statedTime", Instant.ofEpochMilli(event.time()).toString());
            json.writeFieldName("fields");
            PlainJson.write(json, event.fields());
        }
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}
