package org.fovea.web.internal.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.fovea.api.model.Times;
import org.fovea.api.source.Diagnostic;
import org.fovea.json.JsonWriter;
import org.jspecify.annotations.Nullable;

/** A JSON object under construction. Its members are such objects, maps, collections, enums, instants or plain values. */
public final class Json {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private static final JsonWriter WRITER = new Writer();

    private final Map<String, Object> members = new LinkedHashMap<>();

    /** A value that is JSON already. */
    public record Verbatim(String json) {}

    /** A null is left out, as in the logs. */
    public Json with(String name, @Nullable Object value) {
        if (value != null) {
            members.put(name, value);
        }
        return this;
    }

    /** Writes milliseconds as seconds. */
    public Json withSeconds(String name, @Nullable Long millis) {
        return with(name, millis == null ? null : seconds(millis));
    }

    public static BigDecimal seconds(long millis) {
        return new BigDecimal(Times.format(millis));
    }

    /** How the API spells a constant. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static byte[] bytes(Object value) {
        return WRITER.line(value);
    }

    private static final class Writer extends JsonWriter {
        Writer() {
            super(FACTORY);
        }

        @Override
        public void write(JsonGenerator json, @Nullable Object value) throws IOException {
            if (value instanceof Json object) {
                super.write(json, object.members);
            } else if (value instanceof Diagnostic diagnostic) {
                write(json, Failures.describe(diagnostic));
            } else if (value instanceof Verbatim verbatim) {
                json.writeRawValue(verbatim.json());
            } else if (value instanceof Enum || value instanceof Instant) {
                json.writeString(name(value));
            } else {
                super.write(json, value);
            }
        }

        @Override
        protected String name(@Nullable Object key) {
            return key instanceof Enum<?> constant ? word(constant) : super.name(key);
        }
    }
}
