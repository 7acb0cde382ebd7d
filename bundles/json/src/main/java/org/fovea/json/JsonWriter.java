package org.fovea.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes plain data. A Double keeps its point, and NaN and infinity become text. A format with further types or other
 * numbers overrides {@link #write}, through which every member passes. Any thread.
 */
public class JsonWriter {
    public static final JsonWriter PLAIN = new JsonWriter(new JsonFactory());

    private final JsonFactory factory;

    protected JsonWriter(JsonFactory factory) {
        this.factory = factory;
    }

    public void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                field(json, name(field.getKey()), field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> members) {
            json.writeStartArray();
            for (Object member : members) {
                write(json, member);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    /** How a map's key is spelled. */
    protected String name(@Nullable Object key) {
        return String.valueOf(key);
    }

    public final void field(JsonGenerator json, String name, @Nullable Object value) throws IOException {
        json.writeFieldName(name);
        write(json, value);
    }

    /** For people: unlike {@link #bytes}, it does not escape surrogate pairs. */
    public final String text(@Nullable Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = factory.createGenerator(text)) {
            write(json, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** In UTF-8, as in a file. */
    public final byte[] bytes(@Nullable Object value) {
        return bytes(value, "");
    }

    /** The bytes and a line break. */
    public final byte[] line(@Nullable Object value) {
        return bytes(value, "\n");
    }

    private byte[] bytes(@Nullable Object value, String end) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = factory.createGenerator(bytes)) {
            write(json, value);
            json.writeRaw(end);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
