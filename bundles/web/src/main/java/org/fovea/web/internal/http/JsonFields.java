package org.fovea.web.internal.http;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.SavedText;
import org.fovea.json.JsonFaults;

/** Reads a JSON object whose members are plain values or lists of them. An empty body is an empty object. */
public final class JsonFields {
    private JsonFields() {}

    public static Arguments read(byte[] body, List<String> known) {
        String hint = "send one JSON object with the fields: " + String.join(", ", known);
        return new Arguments("field", parse(body, hint, JsonFields::members), known);
    }

    /** Reads the members of an object whose opening brace has been read. */
    @FunctionalInterface
    interface Members<T> {
        Map<String, T> read(JsonParser json) throws IOException;
    }

    static <T> Map<String, T> parse(byte[] body, String hint, Members<T> reader) {
        try (JsonParser json = Json.FACTORY.createParser(SavedText.decode(body))) {
            if (json.nextToken() == null) {
                return Map.of();
            }
            if (!json.isExpectedStartObjectToken()) {
                throw unexpected(json, "an object");
            }
            Map<String, T> members = reader.read(json);
            if (json.nextToken() != null) {
                throw unexpected(json, "nothing after the object");
            }
            return members;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String place = at == null ? "body" : "body:" + at.getLineNr() + ":" + at.getColumnNr();
            throw new Problem(400, "bad-json", place + ": " + JsonFaults.cause(e), hint);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, List<String>> members(JsonParser json) throws IOException {
        Map<String, List<String>> members = new LinkedHashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            List<String> values = new ArrayList<>();
            if (json.nextToken() == JsonToken.START_ARRAY) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    values.add(plain(json));
                }
            } else if (!json.hasToken(JsonToken.VALUE_NULL)) {
                values.add(plain(json));
            }
            members.put(name, values);
        }
        return members;
    }

    private static String plain(JsonParser json) throws IOException {
        if (!json.currentToken().isScalarValue() || json.hasToken(JsonToken.VALUE_NULL)) {
            throw unexpected(json, "a text or a number");
        }
        return json.getText();
    }

    private static JsonParseException unexpected(JsonParser json, String expected) {
        return new JsonParseException(json, "expected " + expected, json.currentTokenLocation());
    }
}
