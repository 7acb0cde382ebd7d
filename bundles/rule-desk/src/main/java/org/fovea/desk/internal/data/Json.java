package org.fovea.desk.internal.data;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON objects as maps. */
public final class Json {
    private static final JSON TEXT = JSON.std.without(JSON.Feature.USE_DEFERRED_MAPS);

    private Json() {}

    /** From names and values in turn. A null is left out, and a constant is spelled as its word. */
    public static Map<String, Object> object(@Nullable Object... members) {
        return with(Map.of(), members);
    }

    /** A copy with further members. A null removes one. */
    public static Map<String, Object> with(Map<String, ?> object, @Nullable Object... members) {
        Map<String, Object> more = new LinkedHashMap<>(object);
        for (int i = 0; i < members.length; i += 2) {
            Object value = members[i + 1] instanceof Enum<?> constant ? word(constant) : members[i + 1];
            more.compute(String.valueOf(members[i]), (name, before) -> value);
        }
        return more;
    }

    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String write(Object value) {
        try {
            return TEXT.asString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For text that the server wrote itself. */
    public static Fields read(String text) {
        try {
            return Fields.of(TEXT.mapFrom(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
