package org.fovea.shell.internal.support;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.model.Times;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;

/** Reads what users type. Each method throws an InputException that names the option and the cause. */
public final class Inputs {
    private static final long MOST_BYTES = 256L << 20;

    private Inputs() {}

    public static InputException bad(String what, String message) {
        return new InputException(SourcePosition.of(what), "bad-option", message);
    }

    public static InputException unknown(String kind, String name, Collection<String> known) {
        String choices = known.isEmpty() ? "there is none" : "there are " + Text.some(known);
        return new InputException(
                Diagnostic.error(SourcePosition.of(name), "unknown-name", "there is no " + kind + " of this name")
                        .suggest(Objects.requireNonNullElse(Spelling.didYouMean(name, known), choices)));
    }

    /** Karaf takes whatever follows the first argument for an argument. */
    public static List<String> arguments(List<String> typed) {
        for (String argument : typed) {
            if (argument.startsWith("--")) {
                throw bad(argument, "options go before the arguments");
            }
        }
        return typed;
    }

    /** From {@code NAME=VALUE} pairs. */
    public static Map<String, String> assignments(List<String> pairs) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String pair : pairs) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw bad("--set", "expected NAME=VALUE, but got '" + pair + "'");
            }
            values.put(pair.substring(0, equals).replaceFirst("^\\$\\$", ""), pair.substring(equals + 1));
        }
        return values;
    }

    public static long number(String option, String text, long least, long most) {
        long number = text.matches("\\d{1,18}") ? Long.parseLong(text) : -1;
        if (number < least || number > most) {
            throw bad(option, "expected a number from " + least + " to " + most + ", but got '" + text + "'");
        }
        return number;
    }

    public static int situation(String text) {
        return (int) number("number", text, 1, Integer.MAX_VALUE);
    }

    public static Duration duration(String option, String text) {
        return Times.duration(text)
                .filter(duration -> !duration.isZero())
                .orElseThrow(() -> bad(option, "expected a duration such as 90s, 30m or 2h, but got '" + text + "'"));
    }

    /** Unix seconds or ISO 8601, which is UTC if it has no offset. */
    public static long time(String option, String text) {
        if (text.matches("-?\\d{1,11}(\\.\\d{1,3})?")) {
            return new BigDecimal(text).movePointRight(3).longValueExact();
        }
        try {
            String iso = text.replace(' ', 'T');
            Instant instant;
            if (!iso.contains("T")) {
                instant = LocalDate.parse(iso).atStartOfDay().toInstant(ZoneOffset.UTC);
            } else if (iso.matches(".*T.*[Z+-].*")) {
                instant = OffsetDateTime.parse(iso).toInstant();
            } else {
                instant = LocalDateTime.parse(iso).toInstant(ZoneOffset.UTC);
            }
            return instant.toEpochMilli();
        } catch (DateTimeParseException | ArithmeticException e) {
            throw bad(option, "expected Unix seconds or a time such as 2024-01-31T15:00:00Z, but got '" + text + "'");
        }
    }

    /** Under the name given, or else the file's own. */
    public static Document document(Path file, @Nullable String name) {
        try {
            if (Files.isRegularFile(file) && Files.size(file) > MOST_BYTES) {
                throw bad(file.toString(), "a file may have " + (MOST_BYTES >> 20) + " MB");
            }
            if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
                throw bad(file.toString(), "this is not a plain file");
            }
            return new Document(name == null ? String.valueOf(file.getFileName()) : name, Files.readAllBytes(file));
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw bad(name, e.getReason());
        }
    }
}
