package org.fovea.topology.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** Copies what a phase 1 rule publishes into values that can be stored, and that the rule can no longer change. */
final class PlainData {
    private static final int MAX_DEPTH = 32;
    private static final Set<Class<?>> IMMUTABLE = Set.of(
            String.class,
            Boolean.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class);

    private PlainData() {}

    static Object copy(Object value) {
        return copy(value, 0);
    }

    private static Object copy(Object value, int depth) {
        if (IMMUTABLE.contains(value.getClass())) {
            return value;
        }
        if (depth == MAX_DEPTH) {
            throw new TemplateException(
                    "cannot publish a value that contains itself or is nested more than " + MAX_DEPTH + " deep");
        }
        if (value instanceof CharSequence || value instanceof Character) {
            return value.toString();
        }
        if (value instanceof MeasurementEvent event) {
            return new MeasurementEvent(
                    event.getNode(), event.getTimestamp(), event.getValue(), part(event.payload(), depth));
        }
        if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, member) -> copy.put(part(key, depth), part(member, depth)));
            return copy;
        }
        if (value instanceof Collection<?> members) {
            Collection<@Nullable Object> copy = members instanceof Set ? new LinkedHashSet<>() : new ArrayList<>();
            members.forEach(member -> copy.add(part(member, depth)));
            return copy;
        }
        throw new TemplateException("a phase 1 rule can publish only numbers, text, booleans, events, and lists, sets"
                + " or maps of these, but got a value of type " + typeOf(value));
    }

    private static @Nullable Object part(@Nullable Object value, int depth) {
        return value == null ? null : copy(value, depth + 1);
    }

    /** The generated names of lambdas and anonymous classes would differ between engines. */
    private static String typeOf(Object value) {
        Class<?> type = value.getClass();
        return type.isSynthetic() || type.isAnonymousClass() ? "Object" : type.getSimpleName();
    }
}
