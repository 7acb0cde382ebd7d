package org.fovea.jms.internal.mapping;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.fovea.api.source.SavedText;
import org.fovea.json.JsonFaults;

/** Reads the body of a device's message: JSON, or a bare value. */
final class Payloads {
    static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(30).build())
            .build();

    private static final int MOST_BYTES = 1 << 20;

    private Payloads() {}

    /** Several values if the body is JSON Lines. */
    static List<Json> read(byte[] body) throws Misfit {
        if (body.length > MOST_BYTES) {
            throw new Misfit("a device's message may have at most " + MOST_BYTES + " bytes");
        }
        // Unlike strip, trim also drops the NUL that ends a C string.
        String text = SavedText.decode(body).trim();
        if (text.isEmpty()) {
            throw new Misfit("the message is empty");
        }
        if ("{[\"".indexOf(text.charAt(0)) < 0) {
            boolean number = Json.NUMBER.matcher(text).matches();
            return List.of(Json.scalar(number ? JsonToken.VALUE_NUMBER_FLOAT : JsonToken.VALUE_STRING, text));
        }
        try (JsonParser parser = JSON.createParser(text)) {
            List<Json> values = new ArrayList<>();
            while (parser.nextToken() != null) {
                values.add(Json.read(parser));
            }
            return values;
        } catch (JsonProcessingException e) {
            throw new Misfit("the message is not JSON: " + JsonFaults.cause(e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
