package org.fovea.templates.internal.rules;

import org.fovea.api.model.Times;
import org.fovea.api.source.TemplateException;
import org.fovea.templates.internal.parser.Literals;
import org.fovea.templates.internal.syntax.RuleText;
import org.fovea.templates.internal.text.Values;
import org.jspecify.annotations.Nullable;

/** Writes the values of structural placeholders as DRL. Only digits and units ever enter a rule's text. */
final class StructuralLiterals {
    private StructuralLiterals() {}

    /** Stands in at deployment for a value that is known only later. */
    static String sample(RuleText.Structural placeholder) {
        return isDuration(placeholder) ? "1s" : "1";
    }

    static String of(RuleText.Structural placeholder, @Nullable Object given) {
        Object value = Values.unwrap(given);
        if (value instanceof String text) {
            value = Literals.number(text)
                    .or(() -> Literals.seconds(text)
                            .filter(seconds -> isDuration(placeholder)
                                    && placeholder.unit().isEmpty()))
                    .orElse(null);
        }
        String literal = value instanceof Number number ? literal(placeholder, number) : null;
        if (literal == null) {
            String expected = switch (placeholder.shape()) {
                case WINDOW_LENGTH -> "a whole number above zero";
                case WINDOW_TIME -> "a duration above zero";
                case DURATION -> "a duration";
                case INTEGER -> "a whole number";
            };
            throw new TemplateException(
                    placeholder.variable() + " must be " + expected + " here, but it is " + Values.describe(given));
        }
        return literal;
    }

    private static @Nullable String literal(RuleText.Structural placeholder, Number number) {
        double value = number.doubleValue();
        if (!isDuration(placeholder)) {
            boolean fits = value == (int) value && (value > 0 || placeholder.shape() == RuleText.Shape.INTEGER);
            return fits ? String.valueOf((int) value) : null;
        }
        String unit = placeholder.unit().isEmpty() ? "s" : placeholder.unit();
        double rest = millis("0" + unit);
        double exact = value * (millis("1" + unit) - rest) + rest;
        long millis = Math.round(exact);
        if (!(Math.abs(exact) / 1000 <= Integer.MAX_VALUE)
                || (millis <= 0 && placeholder.shape() == RuleText.Shape.WINDOW_TIME)) {
            return null;
        }
        long size = Math.abs(millis);
        return (millis < 0 ? "-" : "") + size / 1000 + "s" + (size % 1000 == 0 ? "" : size % 1000 + "ms");
    }

    private static double millis(String duration) {
        return (double) Times.duration(duration).orElseThrow().toMillis();
    }

    private static boolean isDuration(RuleText.Structural placeholder) {
        return placeholder.shape() == RuleText.Shape.WINDOW_TIME || placeholder.shape() == RuleText.Shape.DURATION;
    }
}
