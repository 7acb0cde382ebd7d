package org.fovea.api.live;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * Reads values from Config Admin, where they may be text or typed. One thread. A faulty one throws an
 * IllegalArgumentException that names it.
 */
public final class SettingValues {
    private static final Pattern QUANTITY = Pattern.compile("([0-9]{1,9}) ?([a-z]*)");

    private final Map<String, ?> properties;
    private final Set<String> known = new TreeSet<>();

    public SettingValues(Map<String, ?> properties) {
        this.properties = properties;
    }

    /** Null if it is absent or blank. */
    public @Nullable String text(String key) {
        known.add(key);
        Object value = properties.get(key);
        return value == null || value.toString().isBlank()
                ? null
                : value.toString().strip();
    }

    public String text(String key, String usual) {
        String text = text(key);
        return text == null ? usual : text;
    }

    public boolean flag(String key, boolean usual) {
        String text = text(key);
        if (text == null) {
            return usual;
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw new IllegalArgumentException(key + " must be true or false, not \"" + text + "\"");
        };
    }

    public long number(String key, long usual, long least, long most) {
        String text = text(key);
        if (text == null) {
            return usual;
        }
        long number = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : -1;
        if (number < least || number > most) {
            String range = most == Long.MAX_VALUE ? "of at least " + least : "from " + least + " to " + most;
            throw new IllegalArgumentException(key + " must be a whole number " + range + ", not \"" + text + "\"");
        }
        return number;
    }

    /** In bytes; written like {@code 4096}, {@code 64KB}, {@code 8MB} or {@code 1GB}. */
    public long size(String key, String usual) {
        return quantity(key, usual, Map.of("", 1L, "b", 1L, "kb", 1L << 10, "mb", 1L << 20, "gb", 1L << 30), "8MB");
    }

    /** Written like {@code 30s}, {@code 5m}, {@code 12h} or {@code 7d}. */
    public Duration duration(String key, String usual) {
        return Duration.ofSeconds(quantity(key, usual, Map.of("s", 1L, "m", 60L, "h", 3600L, "d", 86_400L), "30s"));
    }

    private long quantity(String key, String usual, Map<String, Long> units, String example) {
        String text = text(key, usual);
        Matcher quantity = QUANTITY.matcher(text.toLowerCase(Locale.ROOT));
        Long unit = quantity.matches() ? units.get(quantity.group(2)) : null;
        if (unit == null && !text.equals("0")) {
            throw new IllegalArgumentException(key + " must be written like " + example + ", not \"" + text + "\"");
        }
        return unit == null ? 0 : Long.parseLong(quantity.group(1)) * unit;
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

    /** A misspelt key must not pass for an absent one, least of all the one that turns TLS on. */
    public void refuseUnknownKeys() {
        for (String key : new TreeSet<>(properties.keySet())) {
            if (!known.contains(key) && !isOfTheFramework(key)) {
                String hint = Spelling.didYouMean(key, known);
                throw new IllegalArgumentException("there is no setting " + key + (hint == null ? "" : "; " + hint));
            }
        }
    }

    private static boolean isOfTheFramework(String key) {
        return key.matches("(service|component|felix|osgi|org|karaf)\\..*|.*\\.(target|minimum)|[:.].*");
    }
}
