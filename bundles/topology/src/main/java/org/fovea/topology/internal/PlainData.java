package org.fovea.topology.internal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.fovea.api.engine.Facts;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.processing.EncodedValue;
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

    /** A fact stays itself, since its readers match on its type, once it is known that it could be stored. */
    static Object copy(Object value) {
        Object plain = copy(value, 0, isFact(value));
        return plain instanceof EncodedValue ? value : plain;
    }

    static HeldEvent storable(HeldEvent held) {
        MeasurementEvent event = held.event();
        Object payload = event.payload();
        return payload == null || payload instanceof EncodedValue || !isFact(payload)
                ? held
                : new HeldEvent(
                        held.slot(),
                        new MeasurementEvent(
                                event.getNode(), event.getTimestamp(), event.getValue(), copy(payload, 0, true)));
    }

    private static boolean isFact(Object value) {
        return !(value instanceof Map || value instanceof Collection) && Facts.isFact(value);
    }

    private static Object copy(Object value, int depth, boolean inFact) {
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
                    event.getNode(), event.getTimestamp(), event.getValue(), part(event.payload(), depth, inFact));
        }
        if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, member) -> copy.put(part(key, depth, inFact), part(member, depth, inFact)));
            return copy;
        }
        if (value instanceof Collection<?> members) {
            Collection<@Nullable Object> copy = members instanceof Set ? new LinkedHashSet<>() : new ArrayList<>();
            members.forEach(member -> copy.add(part(member, depth, inFact)));
            return copy;
        }
        if (inFact && isFact(value)) {
            return Facts.encode(value, field -> field instanceof Character ? field : part(field, depth, true));
        }
        throw new TemplateException("a phase 1 rule can publish only numbers, text, booleans, events, and lists, sets"
                + " or maps of these, or a declared type with such fields, but got a value of type " + typeOf(value));
    }

    private static @Nullable Object part(@Nullable Object value, int depth, boolean inFact) {
        return value == null ? null : copy(value, depth + 1, inFact);
    }

    /** The generated names of lambdas and anonymous classes would differ between engines. */
    private static String typeOf(Object value) {
        Class<?> type = value.getClass();
        return type.isSynthetic() || type.isAnonymousClass() ? "Object" : type.getSimpleName();
    }
}
