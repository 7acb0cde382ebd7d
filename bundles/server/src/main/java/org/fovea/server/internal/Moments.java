package org.fovea.server.internal;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import org.fovea.api.model.Instants;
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
                yield Instants.parse(text);
            }
        };
    }

    private static long start(LocalDate day) {
        return day.atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
    }
}
