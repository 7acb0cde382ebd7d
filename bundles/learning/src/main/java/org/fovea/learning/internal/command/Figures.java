package org.fovea.learning.internal.command;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers for people. */
final class Figures {
    private static final MathContext DIGITS = new MathContext(4);

    private Figures() {}

    static String examples(long count) {
        return String.format(Locale.ROOT, count == 1 ? "%,d example" : "%,d examples", count);
    }

    static List<List<String>> table(Map<?, ?> scores) {
        return scores.entrySet().stream()
                .map(score -> List.of("", String.valueOf(score.getKey()), rounded(score.getValue())))
                .toList();
    }

    private static String rounded(@Nullable Object value) {
        return value instanceof Double number && Double.isFinite(number)
                ? BigDecimal.valueOf(number)
                        .setScale(10, RoundingMode.HALF_EVEN)
                        .round(DIGITS)
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
    }
}
