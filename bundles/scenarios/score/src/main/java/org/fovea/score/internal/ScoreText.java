package org.fovea.score.internal;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The scores for a person: a line a section, then the first notes. */
final class ScoreText {
    private static final int NOTES_SHOWN = 10;
    private static final int DECIMALS = 3;
    private static final Pattern HUMP = Pattern.compile("(?=\\p{Lu})");
    private static final Pattern UNIT = Pattern.compile(" (metres per second|seconds|metres|degrees|percent)$");

    private ScoreText() {}

    static void print(Scores scores, PrintWriter out) {
        scores.sections().forEach((name, section) -> {
            String figures = section.figures().entrySet().stream()
                    .filter(figure -> isShown(figure.getValue()))
                    .map(figure -> words(figure.getKey()) + " " + spell(figure.getValue()))
                    .collect(Collectors.joining(", "));
            if (!figures.isEmpty()) {
                String title = words(name);
                out.println(Character.toUpperCase(title.charAt(0)) + title.substring(1) + ": " + figures);
            }
        });
        scores.notes().stream().limit(NOTES_SHOWN).forEach(note -> out.println("  " + note));
        if (scores.notes().size() > NOTES_SHOWN) {
            out.println("  ... and " + (scores.notes().size() - NOTES_SHOWN) + " more, which --json lists");
        }
    }

    private static boolean isShown(Object value) {
        return value instanceof Double number
                ? Double.isFinite(number)
                : !(value instanceof Collection<?> || value instanceof Map<?, ?>);
    }

    private static String words(String name) {
        String words = String.join(" ", HUMP.split(name)).toLowerCase(Locale.ROOT);
        return UNIT.matcher(words).replaceFirst(" in $1");
    }

    private static String spell(Object value) {
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number)
                    .setScale(Math.abs(number) < 10 ? DECIMALS : 1, RoundingMode.HALF_UP)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return value instanceof Boolean yes ? (yes ? "yes" : "no") : value.toString();
    }
}
