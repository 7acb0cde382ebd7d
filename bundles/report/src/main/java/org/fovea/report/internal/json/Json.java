package org.fovea.report.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.fovea.json.JsonWriter;
import org.jspecify.annotations.Nullable;

/** The report's JSON: plain data, and parts that write themselves. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION)
            .build();

    private static final JsonWriter WRITER = new JsonWriter(FACTORY) {
        @Override
        public void write(JsonGenerator json, @Nullable Object value) throws IOException {
            if (value instanceof Part part) {
                part.writeTo(json);
            } else {
                super.write(json, value);
            }
        }
    };

    /** A value that writes itself. */
    public interface Part {
        void writeTo(JsonGenerator json) throws IOException;
    }

    private Json() {}

    public static JsonGenerator generator(OutputStream out) throws IOException {
        return FACTORY.createGenerator(out);
    }

    public static JsonParser parser(InputStream in) throws IOException {
        return FACTORY.createParser(in);
    }

    public static String text(@Nullable Object value) {
        return new String(WRITER.bytes(value), StandardCharsets.UTF_8);
    }

    public static void field(JsonGenerator json, String name, @Nullable Object value) throws IOException {
        WRITER.field(json, name, value);
    }
}
