package org.fovea.api.model;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** Converts between the runtime's milliseconds and the seconds that templates and logs use. */
public final class Times {
    /** Times and durations stay within this many milliseconds of zero, so that sums of them cannot overflow. */
    public static final long LIMIT = 1L << 52;

    private static final Pattern DURATION = Pattern.compile("(?:\\d+(?:\\.\\d+)?(?:ms|s|m|h|d)){1,5}");
    private static final Pattern PART = Pattern.compile("([\\d.]+)([a-z]+)");

    private Times() {}

    /** A {@code Long} where the time is a whole second, else a {@code Double}. */
    public static Number seconds(long millis) {
        if (millis % 1000 == 0) {
            return millis / 1000;
        }
        return millis / 1000.0;
    }

    /** Seconds without an exponent or trailing zeros. */
    public static String format(long millis) {
        return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
    }

    /** Throws a {@link TemplateException} unless the value is a number of seconds within range. */
    public static long millis(@Nullable Object seconds) {
        if (seconds instanceof Number number && Math.abs(number.doubleValue() * 1000) <= (double) LIMIT) {
            return Math.round(number.doubleValue() * 1000);
        }
        throw new TemplateException("expected a number of seconds, but got " + seconds);
    }

    /** Reads {@code 250ms}, {@code 90s}, {@code 1.5h}, {@code 1m30s} or {@code 2d}; empty for anything else. */
    public static Optional<Duration> duration(String text) {
        if (!DURATION.matcher(text).matches()) {
            return Optional.empty();
        }
        double millis = PART.matcher(text)
                .results()
                .mapToDouble(part -> Double.parseDouble(part.group(1)) * unit(part.group(2)))
                .sum();
        return millis > (double) LIMIT ? Optional.empty() : Optional.of(Duration.ofMillis(Math.round(millis)));
    }

    private static double unit(String name) {
        return switch (name) {
            case "ms" -> 1;
            case "s" -> 1e3;
            case "m" -> 60e3;
            case "h" -> 3600e3;
            default -> 86400e3;
        };
    }
}
