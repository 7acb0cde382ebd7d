package org.fovea.api.learning;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/**
 * What a trainer learns from.
 *
 * @param rows a column holds either Doubles or Strings
 * @param targets Strings to classify, else Doubles; empty if the task has none
 */
public record Examples(Trainer.Task task, List<String> features, List<List<Object>> rows, List<Object> targets) {
    private static final Pattern SPACES = Pattern.compile("\\s++");

    /** A value that a model was given, as a number. Throws a TemplateException unless it is a finite one. */
    public static double number(@Nullable Object value) {
        double number = Double.NaN;
        if (value instanceof Number given) {
            number = given.doubleValue();
        } else if (value instanceof Boolean truth) {
            number = truth ? 1 : 0;
        } else if (value instanceof String text && text.matches("[-+]?(\\d+\\.?\\d*+|\\.\\d+)([eE][-+]?\\d+)?")) {
            number = Double.parseDouble(text);
        }
        if (!Double.isFinite(number)) {
            throw new TemplateException(
                    "expected a number, but got " + (value instanceof String ? "\"" + value + "\"" : value));
        }
        return number;
    }

    /** A value as a label or a key, so that 7, 7.0 and "7" are the same. */
    public static String label(@Nullable Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return String.valueOf(value);
    }

    /** A value as a category, which is the same however its letters, its spaces or its truth are spelt. */
    public static String category(@Nullable Object value) {
        String text = label(value);
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return text.toLowerCase(Locale.ROOT);
        }
        return text.chars().allMatch(letter -> letter > ' ' && letter <= '~')
                ? text
                : SPACES.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                        .replaceAll(" ")
                        .strip();
    }

    /** A label as a model gives it: an Integer if it is written as one, so that it can be calculated with. */
    public static Object answer(String label) {
        return label.matches("0|-?[1-9]\\d{0,8}") ? Integer.valueOf(label) : label;
    }
}
