package org.fovea.score.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fovea.json.JsonWriter;
import org.jspecify.annotations.Nullable;

/** The scores for a script: one object on one line. */
final class ScoreJson {
    private static final int FORMAT_VERSION = 1;
    private static final int DECIMALS = 6;

    private static final JsonWriter WRITER = new JsonWriter(new JsonFactory()) {
        @Override
        public void write(JsonGenerator json, @Nullable Object value) throws IOException {
            if (value instanceof Double number) {
                json.writeNumber(Double.isFinite(number) ? rounded(number) : "null");
            } else {
                super.write(json, value);
            }
        }
    };

    private ScoreJson() {}

    static String of(Scores scores) {
        Map<String, Object> all = new LinkedHashMap<>(Map.of("formatVersion", FORMAT_VERSION));
        scores.sections().forEach((name, section) -> all.put(name, section.figures()));
        all.put("notes", scores.notes());
        return WRITER.text(all);
    }

    private static String rounded(double number) {
        return BigDecimal.valueOf(number)
                .setScale(DECIMALS, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
