package org.fovea.web.internal.http;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a JSON object of any shape as maps, lists and plain values. Members that are null are left out. */
public final class JsonTree {
    private static final int DEEPEST = 64;

    private JsonTree() {}

    public static Map<String, Object> read(byte[] body) {
        return JsonFields.parse(body, "send one JSON object", json -> members(json, 1));
    }

    private static Map<String, Object> members(JsonParser json, int depth) throws IOException {
        Map<String, Object> members = new LinkedHashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            if (json.nextToken() != JsonToken.VALUE_NULL) {
                members.put(name, value(json, depth + 1));
            }
        }
        return members;
    }

    private static Object value(JsonParser json, int depth) throws IOException {
        if (depth > DEEPEST) {
            throw new JsonParseException(json, "it is nested more than " + DEEPEST + " deep");
        }
        return switch (json.currentToken()) {
            case START_OBJECT -> members(json, depth);
            case START_ARRAY -> elements(json, depth);
            case VALUE_TRUE, VALUE_FALSE -> Boolean.valueOf(json.getBooleanValue());
            case VALUE_NUMBER_INT -> Long.valueOf(json.getLongValue());
            case VALUE_NUMBER_FLOAT -> finite(json);
            case VALUE_STRING -> json.getText();
            default -> throw new JsonParseException(json, "expected a value", json.currentTokenLocation());
        };
    }

    private static List<Object> elements(JsonParser json, int depth) throws IOException {
        List<Object> elements = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            elements.add(value(json, depth + 1));
        }
        return elements;
    }

    private static Double finite(JsonParser json) throws IOException {
        if (!Double.isFinite(json.getDoubleValue())) {
            throw new JsonParseException(json, "the number is too large", json.currentTokenLocation());
        }
        return json.getDoubleValue();
    }
}
