package org.fovea.templates.internal.parser;

import java.util.Optional;
import java.util.regex.Pattern;
import org.fovea.api.model.Times;

/** Numbers and durations, as a template or {@code --set} writes them. */
public final class Literals {
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,18}");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");

    private Literals() {}

    /** An Integer if it is whole and fits, else a Long, else a Double. */
    public static Optional<Number> number(String text) {
        if (WHOLE.matcher(text).matches()) {
            long whole = Long.parseLong(text);
            return whole == (int) whole ? Optional.of((int) whole) : Optional.of(whole);
        }
        return DECIMAL.matcher(text).matches() && Double.isFinite(Double.parseDouble(text))
                ? Optional.of(Double.parseDouble(text))
                : Optional.empty();
    }

    /** A duration, perhaps negative, in seconds. */
    public static Optional<Number> seconds(String text) {
        boolean negative = text.startsWith("-");
        return Times.duration(negative ? text.substring(1) : text)
                .map(duration -> Times.seconds(negative ? -duration.toMillis() : duration.toMillis()));
    }
}
