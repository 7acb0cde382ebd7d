package org.fovea.streams.internal.cell;

import java.math.BigDecimal;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import org.fovea.api.events.Notation;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/**
 * What the options say about times. What is null, they leave open.
 *
 * @param unit what times that are numbers count
 */
public record TimeFormat(
        ZoneId zone,
        @Nullable Unit unit,
        @Nullable Boolean dayFirst,
        @Nullable DateTimeFormatter formatter,
        @Nullable String pattern) {

    /** What a number counts. Spreadsheets count local days from the end of 1899. */
    public enum Unit {
        SECONDS("1000"),
        MILLISECONDS("1"),
        MICROSECONDS("0.001"),
        NANOSECONDS("0.000001"),
        EXCEL("86400000");

        private final BigDecimal millis;

        Unit(String millis) {
            this.millis = new BigDecimal(millis);
        }

        BigDecimal toMillis(BigDecimal count) {
            return count.multiply(millis);
        }
    }

    public static TimeFormat of(Notation notation) {
        String format = notation.timeFormat();
        ZoneId zone = notation.zone();
        if (format == null) {
            return new TimeFormat(zone, null, null, null, null);
        }
        if (format.equals("day-first") || format.equals("month-first")) {
            return new TimeFormat(zone, null, format.equals("day-first"), null, null);
        }
        for (Unit unit : Unit.values()) {
            if (unit.name().equalsIgnoreCase(format)) {
                return new TimeFormat(zone, unit, null, null, null);
            }
        }
        return new TimeFormat(zone, null, null, formatter(format), format);
    }

    private static DateTimeFormatter formatter(String pattern) {
        String letters = pattern.replaceAll("'[^']*'", "");
        if (letters.contains("%")) {
            throw invalid("% fields are not known here");
        }
        if (letters.contains("Y") || (letters.contains("D") && letters.contains("M"))) {
            throw invalid("the year is yyyy and the day is dd, in small letters");
        }
        if (letters.contains("h") && !letters.contains("a")) {
            throw invalid("hh counts to 12 and needs an a for AM or PM; HH counts to 24");
        }
        try {
            DateTimeFormatter formatter = new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .parseDefaulting(ChronoField.ERA, 1)
                    .toFormatter(Locale.US)
                    .withResolverStyle(ResolverStyle.STRICT);
            if (!letters.matches("(?s)(?=.*[yu])(?=.*D|.*d.*[ML]|.*[ML].*d).*")) {
                throw invalid("a pattern needs year, month (MM) and day");
            }
            return formatter;
        } catch (IllegalArgumentException e) {
            throw invalid(String.valueOf(e.getMessage()));
        }
    }

    private static InputException invalid(String why) {
        return new InputException(
                Diagnostic.error(SourcePosition.of("--time-format"), "bad-time-format", "not a time format: " + why)
                        .suggest("give a pattern such as 'dd/MM/yyyy HH:mm:ss', or one of day-first, month-first,"
                                + " seconds, milliseconds, microseconds, nanoseconds and excel"));
    }
}
