package org.fovea.learning.internal.shared;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourcePosition;
import org.fovea.json.JsonFaults;
import org.fovea.json.JsonReader;
import org.fovea.json.JsonWriter;
import org.jspecify.annotations.Nullable;

/** Between JSON and plain data. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(64)
                    .maxStringLength(Documents.MOST_BYTES)
                    .build())
            .build();

    private static final JsonReader READER = new JsonReader(json ->
            json.hasToken(JsonToken.VALUE_NUMBER_INT) ? (Number) json.getLongValue() : (Number) json.getDoubleValue());

    private static final JsonWriter WRITER = new JsonWriter(FACTORY) {
        @Override
        public void write(JsonGenerator json, @Nullable Object value) throws IOException {
            // Other maps have an order that can differ from run to run.
            super.write(
                    json,
                    value instanceof Map<?, ?> map && !(map instanceof LinkedHashMap) ? new TreeMap<>(map) : value);
        }
    };

    private Json() {}

    /** Throws an InputException with the place of a mistake. */
    public static @Nullable Object read(Document file) {
        try (JsonParser parser = FACTORY.createParser(SavedText.decode(file.content()))) {
            Object value = parser.nextToken() == null ? null : READER.value(parser);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "there is more after the end");
            }
            return value;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new InputException(
                    at == null
                            ? SourcePosition.of(file.name())
                            : new SourcePosition(file.name(), at.getLineNr(), at.getColumnNr()),
                    "bad-json",
                    "this is not sound JSON: " + JsonFaults.cause(e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An object's members each get a line, and lists stay on one. */
    public static byte[] write(Map<String, ?> object) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
            out.setPrettyPrinter(new DefaultPrettyPrinter(
                            Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n")));
            WRITER.write(out, object);
            out.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
