package org.fovea.cli.internal.compare;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** Reads the JSON objects of a log or an expectation as maps, lists, text, booleans and BigDecimals. */
final class JsonFiles {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** What Jackson adds for programmers, after the fault itself. */
    private static final Pattern ADVICE = Pattern.compile(
            "(?s)(: was expecting|: maybe a|: enable `|: expected a valid| ?\\((start marker|for \\w+ starting) at).*");

    private JsonFiles() {}

    /** An object, and the line that it starts on. */
    record Line(int number, Map<String, @Nullable Object> fields) {
        @Nullable
        Object get(String name) {
            return fields.get(name);
        }
    }

    static List<Line> read(Path file) {
        try (InputStream bytes = Files.newInputStream(file);
                JsonParser json = FACTORY.createParser(bytes)) {
            List<Line> lines = new ArrayList<>();
            while (json.nextToken() != null) {
                if (json.currentToken() != JsonToken.START_OBJECT) {
                    throw faulty(file, json.currentTokenLocation(), "expected a JSON object");
                }
                lines.add(new Line(json.currentTokenLocation().getLineNr(), object(json)));
            }
            return lines;
        } catch (JsonProcessingException e) {
            throw faulty(
                    file,
                    Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA),
                    "this is not JSON: "
                            + ADVICE.matcher(e.getOriginalMessage()).replaceFirst(""));
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    /** One line of JSON. */
    static String text(@Nullable Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            write(json, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static Map<String, @Nullable Object> object(JsonParser json) throws IOException {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            fields.put(name, value(json));
        }
        return fields;
    }

    private static @Nullable Object value(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> object(json);
            case START_ARRAY -> array(json);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getDecimalValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_STRING -> json.getText();
            default -> null;
        };
    }

    private static List<@Nullable Object> array(JsonParser json) throws IOException {
        List<@Nullable Object> members = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            members.add(value(json));
        }
        return members;
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> members) {
            json.writeStartArray();
            for (Object member : members) {
                write(json, member);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    private static InputException faulty(Path file, JsonLocation at, String problem) {
        return new InputException(
                new SourcePosition(file.toString(), Math.max(0, at.getLineNr()), at.getColumnNr()),
                "bad-json",
                problem);
    }
}
