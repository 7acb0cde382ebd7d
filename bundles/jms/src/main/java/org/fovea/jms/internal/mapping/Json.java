package org.fovea.jms.internal.mapping;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A JSON value that knows its place, and keeps a number as it was written.
 *
 * @param token the one that it starts with
 * @param text that of a scalar
 * @param offset in characters
 */
record Json(JsonToken token, String text, Map<String, Json> fields, List<Json> items, int offset) {
    static final Pattern NUMBER = Pattern.compile("-?(0|[1-9][0-9]*+)(\\.[0-9]++)?([eE][-+]?[0-9]++)?");

    static Json scalar(JsonToken token, String text) {
        return new Json(token, text, Map.of(), List.of(), 0);
    }

    /** Reads the value at the parser's current token. */
    static Json read(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        JsonLocation start = parser.currentTokenLocation();
        int offset = (int) start.getCharOffset();
        if (token == JsonToken.START_OBJECT) {
            Map<String, Json> fields = new LinkedHashMap<>();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                parser.nextToken();
                fields.put(name, read(parser));
            }
            return new Json(token, "", fields, List.of(), offset);
        }
        if (token == JsonToken.START_ARRAY) {
            List<Json> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return new Json(token, "", Map.of(), items, offset);
        }
        return new Json(token, parser.getText(), Map.of(), List.of(), offset);
    }

    boolean isObject() {
        return token == JsonToken.START_OBJECT;
    }

    boolean isArray() {
        return token == JsonToken.START_ARRAY;
    }

    boolean isText() {
        return token == JsonToken.VALUE_STRING;
    }

    boolean isNull() {
        return token == JsonToken.VALUE_NULL;
    }

    void write(JsonGenerator out) throws IOException {
        if (isObject()) {
            out.writeStartObject();
            for (Map.Entry<String, Json> field : fields.entrySet()) {
                out.writeFieldName(field.getKey());
                field.getValue().write(out);
            }
            out.writeEndObject();
        } else if (isArray()) {
            out.writeStartArray();
            for (Json item : items) {
                item.write(out);
            }
            out.writeEndArray();
        } else if (isText() || (token.isNumeric() && !NUMBER.matcher(text).matches())) {
            out.writeString(text);
        } else {
            out.writeRawValue(text);
        }
    }
}
