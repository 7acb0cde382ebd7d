package org.fovea.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.jspecify.annotations.Nullable;

/** Writes events as the JSON Lines that {@code fovea run} and a server read. It leaves the stream open. One thread. */
public final class EventLines implements AutoCloseable {
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .rootValueSeparator("")
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private final JsonGenerator json;
    private final IntFunction<String> node;
    private final IntFunction<String> measurement;

    // Many events in a row have one time.
    private long lastTime;
    private String lastDate = date(0);

    public EventLines(OutputStream out, StreamCatalog streams) throws IOException {
        this(out, streams::node, streams::measurement);
    }

    /** Takes what names the node and the measurement of a stream. */
    public EventLines(OutputStream out, IntFunction<String> node, IntFunction<String> measurement) throws IOException {
        this.json = FACTORY.createGenerator(out);
        this.node = node;
        this.measurement = measurement;
    }

    /** One event, so that it reads back as it was, but so many milliseconds later. */
    public void write(EventBatch events, int index, long shift) throws IOException {
        long time = events.time(index);
        if (events.payload(index) instanceof Event event) {
            writeNamed(event, time, shift);
        } else {
            writeReading(
                    time + shift,
                    events.stream(index),
                    Objects.requireNonNullElse(events.payload(index), events.value(index)));
        }
    }

    /** The value is a number, a text or a record. */
    public void writeReading(long time, int stream, Object value) throws IOException {
        begin(time);
        json.writeStringField("node", node.apply(stream));
        json.writeStringField("measurement", measurement.apply(stream));
        JsonWriter.PLAIN.field(json, "value", value);
        end();
    }

    /** A business event as a source would send it, so that the receiver gives its fields their declared types. */
    public void writeRow(long time, String type, Map<String, @Nullable Object> fields) throws IOException {
        begin(time);
        json.writeStringField("eventType", type);
        for (Map.Entry<String, @Nullable Object> field : fields.entrySet()) {
            JsonWriter.PLAIN.field(json, field.getKey(), field.getValue());
        }
        end();
    }

    /** Its own time marks one that is more than a reading. */
    private void writeNamed(Event event, long time, long shift) throws IOException {
        boolean hasNumber = !Double.isNaN(event.value());
        begin(time + shift);
        if (event.node() != null) {
            json.writeStringField("node", event.node());
        }
        json.writeStringField("measurement", event.type());
        if (hasNumber || event.text() != null) {
            JsonWriter.PLAIN.field(json, "value", hasNumber ? (Object) event.value() : event.text());
        }
        if (!hasNumber
                || event.node() == null
                || event.time() != time
                || !event.fields().isEmpty()) {
            json.writeStringField("statedTime", date(event.time() + shift));
            JsonWriter.PLAIN.field(json, "fields", event.fields());
        }
        end();
    }

    private void begin(long time) throws IOException {
        if (time != lastTime) {
            lastTime = time;
            lastDate = date(time);
        }
        json.writeStartObject();
        json.writeStringField("time", lastDate);
    }

    private void end() throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
    }

    /** A number would leave seconds and milliseconds to be guessed. */
    private static String date(long time) {
        return Instant.ofEpochMilli(time).toString();
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}
