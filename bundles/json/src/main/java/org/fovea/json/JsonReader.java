package org.fovea.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the value that begins at a parser's token as plain data. The parser sets the limits. Any thread. */
public final class JsonReader {
    /** Numbers become BigDecimals, so they keep their digits. */
    public static final JsonReader DECIMALS = new JsonReader(JsonReader::decimal);

    /** What a number becomes. */
    @FunctionalInterface
    public interface Numbers {
        Number read(JsonParser json) throws IOException;
    }

    private final Numbers numbers;
    private final boolean unmodifiable;

    public JsonReader(Numbers numbers) {
        this(numbers, false);
    }

    private JsonReader(Numbers numbers, boolean unmodifiable) {
        this.numbers = numbers;
        this.unmodifiable = unmodifiable;
    }

    /** One whose maps and lists cannot be changed. */
    public JsonReader unmodifiable() {
        return new JsonReader(numbers, true);
    }

    public @Nullable Object value(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> object(json);
            case START_ARRAY -> array(json);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> numbers.read(json);
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_NULL -> null;
            default -> json.getText();
        };
    }

    public Map<String, @Nullable Object> object(JsonParser json) throws IOException {
        if (!json.hasToken(JsonToken.START_OBJECT)) {
            throw new JsonParseException(json, "expected an object");
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            fields.put(name, value(json));
        }
        return unmodifiable ? Collections.unmodifiableMap(fields) : fields;
    }

    /** The token must be an opening bracket. */
    public List<@Nullable Object> array(JsonParser json) throws IOException {
        List<@Nullable Object> members = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            members.add(value(json));
        }
        return unmodifiable ? Collections.unmodifiableList(members) : members;
    }

    private static BigDecimal decimal(JsonParser json) throws IOException {
        try {
            return json.getDecimalValue();
        } catch (NumberFormatException e) {
            throw new JsonParseException(json, "the number is out of range", json.currentTokenLocation(), e);
        }
    }
}
