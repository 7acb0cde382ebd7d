package org.fovea.support;

import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fovea.api.model.Times;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;

/** Reads values from Config Admin, where they may be text, typed or lists. One thread. */
public final class SettingValues {
    private static final Pattern OF_THE_FRAMEWORK =
            Pattern.compile("(?i)(service|component|felix|osgi|org|karaf)\\..*|.*\\.(target|minimum)|[:._].*");
    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,10}) ?(?:([kmg])i?)?b?");

    /** A century, which still fits a long as nanoseconds. */
    private static final Duration LONGEST = Duration.ofDays(36_500);

    private final Map<String, String> values;
    private final Consumer<String> complaints;
    private final Set<String> known = new TreeSet<>();

    /** A faulty value throws an IllegalArgumentException that names it. */
    public SettingValues(Map<String, ?> properties) {
        this(properties, complaint -> {
            throw new IllegalArgumentException(complaint);
        });
    }

    /** A faulty value is complained of, and gives the usual one. */
    public SettingValues(Map<String, ?> properties, Consumer<String> complaints) {
        this.values = own(properties);
        this.complaints = complaints;
    }

    /** The user's settings as text, without blank ones and those that the framework adds. Lists get commas. */
    public static Map<String, String> own(Map<String, ?> properties) {
        Map<String, String> own = new TreeMap<>();
        properties.forEach((key, value) -> {
            Object items = value instanceof Object[] array ? Arrays.asList(array) : value;
            String text = items instanceof Collection<?> many
                    ? many.stream().map(String::valueOf).collect(Collectors.joining(", "))
                    : Objects.toString(items, "");
            String name = asSaved(key).replace("\uFEFF", "");
            // Behind a byte order mark, a comment is taken for a setting.
            if (!text.isBlank()
                    && !name.startsWith("#")
                    && !OF_THE_FRAMEWORK.matcher(name).matches()) {
                own.put(name, asSaved(text).strip());
            }
        });
        return own;
    }

    /** Karaf reads a file as Latin-1, though editors save UTF-8. What is not valid as that stays as it is. */
    private static String asSaved(String text) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(StandardCharsets.ISO_8859_1.newEncoder().encode(CharBuffer.wrap(text)))
                    .toString();
        } catch (CharacterCodingException e) {
            return text;
        }
    }

    /** Null if it is absent or blank. */
    public @Nullable String text(String key) {
        known.add(key);
        return values.get(key);
    }

    public String text(String key, String usual) {
        return Objects.requireNonNullElse(text(key), usual);
    }

    public boolean flag(String key, boolean usual) {
        return read(key, String.valueOf(usual), "true or false", text -> switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> Optional.of(true);
            case "false", "no", "off" -> Optional.of(false);
            default -> Optional.empty();
        });
    }

    public long number(String key, long usual, long least, long most) {
        String range = most >= Integer.MAX_VALUE ? "of at least " + least : "from " + least + " to " + most;
        return text(key) == null
                ? usual
                : read(
                        key,
                        String.valueOf(usual),
                        "a whole number " + range,
                        text -> Optional.of(text)
                                .filter(digits -> digits.matches("[0-9]{1,18}"))
                                .map(Long::valueOf)
                                .filter(number -> number >= least && number <= most));
    }

    /** In bytes; written like {@code 4096}, {@code 64KB}, {@code 8MB} or {@code 1GB}. */
    public long size(String key, String usual) {
        return read(key, usual, "written like 8MB", SettingValues::bytes);
    }

    /** Empty for what is not a size. */
    public static Optional<Long> bytes(String text) {
        Matcher size = SIZE.matcher(text);
        if (!size.matches()) {
            return Optional.empty();
        }
        int power = size.group(2) == null ? 0 : "kmg".indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
        return Optional.of((long) (Long.parseLong(size.group(1)) * Math.pow(1024, power)));
    }

    /** Written like {@code 250ms}, {@code 30s}, {@code 5m}, {@code 12h} or {@code 7d}. */
    public Duration duration(String key, String usual) {
        return duration(key, usual, Duration.ZERO);
    }

    public Duration duration(String key, String usual, Duration least) {
        String expected = "written like 30s" + (least.isZero() ? "" : ", and at least " + least.toMillis() + "ms");
        return read(
                key,
                usual,
                expected,
                text -> Times.duration(
                                text.equals("0") ? "0s" : text.replace(" ", "").toLowerCase(Locale.ROOT))
                        .filter(duration -> duration.compareTo(least) >= 0)
                        .map(duration -> Collections.min(List.of(duration, LONGEST))));
    }

    /** Any other kind of value. The usual one must be sound. */
    public <T> T read(String key, String usual, String expected, Function<String, Optional<T>> parse) {
        String text = text(key, usual);
        return parse.apply(text).orElseGet(() -> {
            complaints.accept(key + " must be " + expected + ", not \"" + text + "\"");
            return parse.apply(usual).orElseThrow();
        });
    }

    /** The keys {@code tls.keystore}, {@code tls.password}, {@code tls.certificate} and {@code tls.key}. */
    public TlsSettings tls(Path home) {
        return new TlsSettings(
                home,
                Optional.ofNullable(text("tls.keystore")),
                Optional.ofNullable(text("tls.password")),
                Optional.ofNullable(text("tls.certificate")),
                Optional.ofNullable(text("tls.key")));
    }

    /** Call last. A misspelt key must not pass for an absent one, least of all the one that turns TLS on. */
    public void refuseUnknownKeys() {
        for (String key : values.keySet()) {
            if (!known.contains(key)) {
                String hint = Spelling.didYouMean(key, known);
                complaints.accept("there is no setting " + key + (hint == null ? "" : "; " + hint));
            }
        }
    }
}
