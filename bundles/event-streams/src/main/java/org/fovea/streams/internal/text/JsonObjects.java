package org.fovea.streams.internal.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.fovea.json.JsonFaults;
import org.fovea.json.JsonReader;

/** Reads a JSON object as a row whose keys name its cells. */
final class JsonObjects {
    static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxStringLength(Limits.CELL_CHARACTERS)
                    .build())
            .build();

    private static final JsonReader NESTED = new JsonReader(JsonObjects::number).unmodifiable();

    private JsonObjects() {}

    /** Reads from just after the opening brace up to the closing one. */
    static void read(JsonParser parser, Row row, List<String> keys) throws IOException {
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            keys.add(key);
            JsonToken token = parser.nextToken();
            int column = parser.currentTokenLocation().getColumnNr();
            switch (token) {
                case START_OBJECT -> row.addJson("{...}", false, column, NESTED.object(parser));
                case START_ARRAY -> row.addJson("[...]", false, column, Map.of("items", NESTED.array(parser)));
                case VALUE_NULL -> row.addJson("", false, column, null);
                default -> row.addJson(parser.getText(), token == JsonToken.VALUE_STRING, column, null);
            }
        }
    }

    static String describe(JsonProcessingException fault) {
        return (fault instanceof StreamConstraintsException ? "this line exceeds a limit: " : "this is not JSON: ")
                + JsonFaults.cause(fault);
    }

    /** A whole number is a Long if it fits one. */
    private static Number number(JsonParser parser) throws IOException {
        return parser.hasToken(JsonToken.VALUE_NUMBER_INT)
                        && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER
                ? (Number) parser.getLongValue()
                : (Number) parser.getDoubleValue();
    }
}
