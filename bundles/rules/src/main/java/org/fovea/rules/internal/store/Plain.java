package org.fovea.rules.internal.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** Reads the plain data of a state or a message. Nothing is an empty map or list. */
final class Plain {
    private Plain() {}

    static Map<String, @Nullable Object> map(@Nullable Object data) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        if (data instanceof Map<?, ?> map) {
            map.forEach((key, value) -> copy.put(String.valueOf(key), value));
        }
        return copy;
    }

    static List<?> list(@Nullable Object data) {
        if (data instanceof List<?> list) {
            return list;
        }
        return data == null ? List.of() : List.of(data);
    }

    static long number(@Nullable Object data) {
        return data instanceof Number number ? number.longValue() : 0;
    }

    static InputException refusal(String code, String message) {
        return new InputException(SourcePosition.of("rules"), code, message);
    }
}
