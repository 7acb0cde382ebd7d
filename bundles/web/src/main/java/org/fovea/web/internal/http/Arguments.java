package org.fovea.web.internal.http;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.fovea.api.http.Parameters;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;

/** The named values of a query or of a small JSON body, read by type. A bad one throws a {@link Problem}. */
public final class Arguments implements Parameters {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,20}(\\.\\d{1,20})?([eE][-+]?\\d\\d?)?");
    private static final BigDecimal FIRST_MILLISECONDS = new BigDecimal("1e11");
    private static final BigDecimal BEYOND_MILLISECONDS = new BigDecimal("1e13");

    private final String kind;
    private final Map<String, List<String>> values;

    /** The kind is what a message calls one of them. */
    Arguments(String kind, Map<String, List<String>> values, List<String> known) {
        this.kind = kind;
        this.values = values;
        for (String name : values.keySet()) {
            if (!known.contains(name) && !known.contains(Route.ANY_PARAMETER)) {
                throw new Problem(
                        400,
                        "unknown-" + kind,
                        "there is no " + kind + " " + Problem.quote(name),
                        Problem.choices(name, known));
            }
        }
    }

    @Override
    public Set<String> names() {
        return values.keySet();
    }

    @Override
    public List<String> all(String name) {
        return values.getOrDefault(name, List.of());
    }

    @Override
    public Optional<String> text(String name) {
        List<String> given = all(name);
        if (given.size() > 1) {
            throw new Problem(400, "bad-" + kind, name + " is given " + given.size() + " times", "give it once");
        }
        return given.stream().findFirst();
    }

    @Override
    public Optional<Long> number(String name, long least, long most) {
        return text(name).map(text -> {
            if (!text.matches("\\d{1,18}") || Long.parseLong(text) < least || Long.parseLong(text) > most) {
                String range = most == Long.MAX_VALUE ? "" : " to " + most;
                throw bad(name, text, "give a whole number from " + least + range);
            }
            return Long.parseLong(text);
        });
    }

    @Override
    public boolean flag(String name) {
        return word(name, List.of("true", "false")).map(Boolean::parseBoolean).orElse(false);
    }

    @Override
    public Optional<String> word(String name, List<String> known) {
        return text(name).map(text -> {
            String word = text.toLowerCase(Locale.ROOT);
            if (!known.contains(word)) {
                throw bad(name, text, Problem.choices(text, known));
            }
            return word;
        });
    }

    /** In milliseconds. As in events, a number of 12 or 13 digits counts milliseconds, and no offset means UTC. */
    @Override
    public Optional<Long> time(String name) {
        return text(name).map(text -> {
            try {
                long time = NUMBER.matcher(text).matches() ? ofNumber(new BigDecimal(text)) : ofDate(text);
                if (Math.abs(time) > Times.LIMIT) {
                    throw new ArithmeticException();
                }
                return time;
            } catch (DateTimeException | ArithmeticException e) {
                throw bad(name, text, "give Unix seconds, or ISO 8601 such as 2024-05-01T12:00:00Z");
            }
        });
    }

    /** The times {@code from} and {@code to}; without end where one is absent. */
    public TimeFrame span() {
        TimeFrame span =
                new TimeFrame(time("from").orElse(-Times.LIMIT), time("to").orElse(Times.LIMIT));
        if (span.end() < span.start()) {
            throw new Problem(400, "bad-" + kind, "to is before from", "swap them");
        }
        return span;
    }

    @Override
    public Optional<Duration> duration(String name) {
        return text(name)
                .map(text -> Times.duration(text.matches("[\\d.]+") ? text + "s" : text)
                        .filter(duration -> !duration.isZero())
                        .orElseThrow(
                                () -> bad(name, text, "give seconds above 0, or a duration such as 90m, 2h or 1d")));
    }

    public Problem missing(String name, String example) {
        return new Problem(400, "missing-" + kind, "the " + kind + " " + name + " is missing", "send " + example);
    }

    private Problem bad(String name, String text, String hint) {
        return new Problem(400, "bad-" + kind, name + " cannot be " + Problem.quote(text), hint);
    }

    private static long ofNumber(BigDecimal count) {
        if (count.abs().compareTo(BEYOND_MILLISECONDS) >= 0) {
            throw new ArithmeticException();
        }
        BigDecimal millis = count.abs().compareTo(FIRST_MILLISECONDS) < 0 ? count.movePointRight(3) : count;
        return millis.setScale(0, RoundingMode.HALF_UP).longValueExact();
    }

    private static long ofDate(String text) {
        // A space stands for the T, or for an offset's plus that a query has swallowed.
        String iso = text.replaceFirst("^(.{10}) ", "$1T")
                .replace(' ', '+')
                .replaceFirst("(T.*[-+]\\d\\d)(\\d\\d)$", "$1:$2");
        if (iso.length() <= 10) {
            return LocalDate.parse(iso).atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
        }
        TemporalAccessor parsed =
                DateTimeFormatter.ISO_DATE_TIME.parseBest(iso, ZonedDateTime::from, LocalDateTime::from);
        Instant instant =
                parsed instanceof LocalDateTime local ? local.toInstant(ZoneOffset.UTC) : Instant.from(parsed);
        return instant.toEpochMilli();
    }
}
