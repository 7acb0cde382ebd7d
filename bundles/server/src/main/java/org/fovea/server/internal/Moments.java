package org.fovea.server.internal;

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
import org.fovea.api.model.Times;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a point in time from the command line, as Unix milliseconds. */
final class Moments implements ITypeConverter<Long> {
    private final Instant now;

    Moments() {
        this(Instant.now());
    }

    Moments(Instant now) {
        this.now = now;
    }

    @Override
    public Long convert(String text) {
        return read(text.strip())
                .orElseThrow(() -> new TypeConversionException("expected a time such as -1d, yesterday, 2026-03-01,"
                        + " 2026-03-01T12:00+01:00 or Unix seconds, but got '" + text + "'"));
    }

    private Optional<Long> read(String text) {
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        return switch (text) {
            case "now" -> Optional.of(now.toEpochMilli());
            case "today" -> Optional.of(start(today));
            case "yesterday" -> Optional.of(start(today.minusDays(1)));
            default -> {
                if (text.startsWith("-")) {
                    yield Times.duration(text.substring(1)).map(ago -> now.toEpochMilli() - ago.toMillis());
                }
                if (text.matches("\\d{1,11}(\\.\\d+)?")) {
                    yield Optional.of(new BigDecimal(text).movePointRight(3).longValue());
                }
                yield text.matches("\\d{12,13}") ? Optional.of(Long.valueOf(text)) : iso(text.replace(' ', 'T'));
            }
        };
    }

    private static Optional<Long> iso(String text) {
        try {
            if (!text.contains("T")) {
                return Optional.of(start(LocalDate.parse(text)));
            }
            TemporalAccessor time =
                    DateTimeFormatter.ISO_DATE_TIME.parseBest(text, OffsetDateTime::from, LocalDateTime::from);
            Instant instant =
                    time instanceof LocalDateTime local ? local.toInstant(ZoneOffset.UTC) : Instant.from(time);
            return Optional.of(instant.toEpochMilli());
        } catch (DateTimeException | ArithmeticException e) {
            return Optional.empty();
        }
    }

    private static long start(LocalDate day) {
        return day.atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
    }
}
