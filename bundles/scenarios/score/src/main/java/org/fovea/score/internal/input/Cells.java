package org.fovea.score.internal.input;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Numbers and times as a table spells them. */
final class Cells {
    /** A comma before three digits could also part thousands, so that is no number. */
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?![1-9]\\d{0,2},\\d{3}$)(\\d+([.,]\\d*)?|[.,]\\d+)([eE][-+]?\\d{1,3})?");

    /** As in event files, a larger number counts milliseconds. */
    private static final double MOST_SECONDS = 1e11;

    private Cells() {}

    static OptionalDouble number(String text) {
        return NUMBER.matcher(text).matches()
                ? OptionalDouble.of(Double.parseDouble(text.replace(',', '.')))
                : OptionalDouble.empty();
    }

    /** Unix seconds. A time without an offset is UTC. */
    static OptionalDouble time(String text) {
        OptionalDouble number = number(text);
        if (number.isPresent()) {
            return number.getAsDouble() < MOST_SECONDS ? number : OptionalDouble.of(number.getAsDouble() / 1000);
        }
        try {
            TemporalAccessor time = DateTimeFormatter.ISO_DATE_TIME.parseBest(
                    text.replaceFirst(" ?UTC$", "Z")
                            .replaceFirst(" ", "T")
                            .replaceFirst("([-+]\\d\\d)(\\d\\d)$", "$1:$2"),
                    OffsetDateTime::from,
                    LocalDateTime::from);
            OffsetDateTime placed =
                    time instanceof LocalDateTime local ? local.atOffset(ZoneOffset.UTC) : (OffsetDateTime) time;
            return OptionalDouble.of(placed.toInstant().toEpochMilli() / 1000.0);
        } catch (DateTimeException | ArithmeticException e) {
            return OptionalDouble.empty();
        }
    }
}
