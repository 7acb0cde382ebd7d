package org.fovea.api.live;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.util.Set;
import org.fovea.api.source.Spelling;
import java.util.TreeSet;

/**
 * Reads values from Config Admin, where they may be text or typed. One thread. A faulty one throws an
 * IllegalArgumentException that names it.
 */
public final class SettingValues {
    private final Map<String, ?> properties;
    private final Set<String> known = new TreeSet<>();

    public SettingValues(Map<String, ?> properties) {
        this.properties = properties;
    }

    /** Null if it is absent or blank. */
    public @Nullable String text(String key) {
        known.add(key);
        Object value = properties.get(key);
        return value == null || value.toString().isBlank() ? null : value.toString().strip();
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
