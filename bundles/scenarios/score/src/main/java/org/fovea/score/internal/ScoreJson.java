package org.fovea.score.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** The scores for a script: one object on one line. */
final class ScoreJson {
    private static final int FORMAT_VERSION = 1;
    private static final int DECIMALS = 6;

    private ScoreJson() {}

    static String of(Scores scores) {
        Map<String, Object> all = new LinkedHashMap<>(Map.of("formatVersion", FORMAT_VERSION));
        scores.sections().forEach((name, section) -> all.put(name, section.figures()));
        all.put("notes", scores.notes());
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            emit(all, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void emit(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Double number) {
            json.writeNumber(Double.isFinite(number) ? rounded(number) : "null");
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                emit(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof Map<?, ?> figures) {
            json.writeStartObject();
            for (Map.Entry<?, ?> figure : figures.entrySet()) {
                json.writeFieldName(figure.getKey().toString());
                emit(figure.getValue(), json);
            }
            json.writeEndObject();
        } else {
            json.writeObject(value);
        }
    }

    private static String rounded(double number) {
        return BigDecimal.valueOf(number)
                .setScale(DECIMALS, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
