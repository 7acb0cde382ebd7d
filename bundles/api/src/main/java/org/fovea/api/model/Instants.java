package org.fovea.api.model;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Optional;

/** Reads points in time as people type them in options. */
public final class Instants {
    private Instants() {}

    /** Unix milliseconds for Unix seconds or milliseconds, or ISO 8601, in UTC if it has no offset. */
    public static Optional<Long> parse(String text) {
        if (text.matches("\\d{1,11}(\\.\\d+)?")) {
            return Optional.of(new BigDecimal(text).movePointRight(3).longValue());
        }
        return text.matches("\\d{12,13}")
                ? Optional.of(Long.valueOf(text))
                : iso(text.replace(' ', 'T')).filter(time -> -Times.LIMIT <= time && time <= Times.LIMIT);
    }

    private static Optional<Long> iso(String text) {
        try {
            TemporalAccessor time = text.contains("T")
                    ? DateTimeFormatter.ISO_DATE_TIME.parseBest(text, OffsetDateTime::from, LocalDateTime::from)
                    : LocalDate.parse(text).atStartOfDay();
            Instant instant =
                    time instanceof LocalDateTime local ? local.toInstant(ZoneOffset.UTC) : Instant.from(time);
            return Optional.of(instant.toEpochMilli());
        } catch (DateTimeException | ArithmeticException e) {
            return Optional.empty();
        }
    }
}
