package org.fovea.streams.internal.cell;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What a value means that is not a number. */
public final class Words {
    private static final Set<String> NO_READING = Set.of("nan", "-nan", "na", "n/a", "#n/a", "null", "-", "--", "\\n");
    private static final Pattern SPOILT_NUMBER =
            Pattern.compile("(?is)[^\\p{L}\\p{N}]*+\\p{N}.*|#.*|[-+]?(?:inf|infinity|∞)");

    private Words() {}

    public static boolean isNoReading(String text) {
        return text.length() <= 4 && NO_READING.contains(text.toLowerCase(Locale.ROOT));
    }

    /** Whether it is likelier a spoilt number than a word: {@code 12 kW}, {@code <5}, {@code #DIV/0!}, {@code inf}. */
    public static boolean isSpoiltNumber(String text) {
        return SPOILT_NUMBER.matcher(text).matches();
    }

    /** The number in a record's field {@code value}; NaN for other records and for text. */
    public static double numberOf(Object payload) {
        return payload instanceof Map<?, ?> fields && fields.get("value") instanceof Number number
                ? number.doubleValue()
                : Double.NaN;
    }
}
