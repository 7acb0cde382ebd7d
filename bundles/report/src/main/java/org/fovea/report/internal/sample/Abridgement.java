package org.fovea.report.internal.sample;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fovea.api.results.Output;
import org.jspecify.annotations.Nullable;

/** Cuts a program's line down to what a table shows of it: short texts, in its first two levels. */
final class Abridgement {
    private static final String MORE = "…";
    private static final int LONGEST_TEXT = 300;
    private static final int MOST_FIELDS = 24;

    private Abridgement() {}

    static Output.Logged of(Output.Logged line) {
        return new Output.Logged(line.template(), line.log(), line.subject(), line.time(), fields(line.fields(), true));
    }

    static String of(String text) {
        if (text.length() <= LONGEST_TEXT) {
            return text;
        }
        return text.substring(0, LONGEST_TEXT - (Character.isLowSurrogate(text.charAt(LONGEST_TEXT)) ? 1 : 0)) + MORE;
    }

    private static Map<String, @Nullable Object> fields(Map<?, ?> all, boolean outermost) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        all.entrySet().stream()
                .limit(MOST_FIELDS)
                .forEach(field -> fields.put(of(String.valueOf(field.getKey())), value(field.getValue(), outermost)));
        return fields;
    }

    private static @Nullable Object value(@Nullable Object value, boolean outermost) {
        if (value instanceof Map<?, ?> map) {
            return outermost ? fields(map, false) : MORE;
        }
        if (value instanceof Collection<?>) {
            return MORE;
        }
        return value instanceof String text ? of(text) : value;
    }
}
