package org.fovea.results.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import org.fovea.json.JsonWriter;
import org.jspecify.annotations.Nullable;

/** Writes plain data as JSON, with the same bytes on every Java version. */
final class Json extends JsonWriter {
    private static final JsonFactory FACTORY =
            new JsonFactoryBuilder().rootValueSeparator("").build();

    /** Numbers between these are written without an exponent, so that times read as times. */
    private static final double SMALLEST_PLAIN = 1e-6;

    private static final double LARGEST_PLAIN = 1e16;

    private static final Json WRITER = new Json();

    private Json() {
        super(FACTORY);
    }

    static JsonGenerator open(Path file) throws IOException {
        return FACTORY.createGenerator(Files.newOutputStream(file));
    }

    static String spell(Fields fields) {
        return new String(WRITER.bytes(fields), StandardCharsets.UTF_8);
    }

    static void writeLine(JsonGenerator json, Fields fields) throws IOException {
        WRITER.write(json, fields);
        json.writeRaw('\n');
    }

    @Override
    public void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Fields fields) {
            super.write(json, fields.toMap());
        } else if (value instanceof Double || value instanceof Float) {
            json.writeNumber(decimal((Number) value));
        } else if (value == null
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Map
                || value instanceof Collection) {
            super.write(json, value);
        } else {
            json.writeString(name(value));
        }
    }

    @Override
    protected String name(@Nullable Object key) {
        return key instanceof Enum<?> constant ? constant.name().toLowerCase(Locale.ROOT) : super.name(key);
    }

    /** The shortest digits that read back as the same number. JSON has no word for NaN or infinity but null. */
    private static String decimal(Number number) {
        double size = Math.abs(number.doubleValue());
        if (!Double.isFinite(size)) {
            return "null";
        }
        String digits = number instanceof Float
                ? NumberOutput.toString(number.floatValue(), true)
                : NumberOutput.toString(number.doubleValue(), true);
        return size == 0 || (size >= SMALLEST_PLAIN && size < LARGEST_PLAIN)
                ? new BigDecimal(digits).stripTrailingZeros().toPlainString()
                : digits;
    }
}
