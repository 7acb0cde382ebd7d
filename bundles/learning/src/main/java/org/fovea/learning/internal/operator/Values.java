package org.fovea.learning.internal.operator;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.Formula;
import org.jspecify.annotations.Nullable;

/** What operators do with the values of formulas. */
final class Values {
    static final Formula TRUE = (variables, time) -> true;
    static final Formula NODE = (variables, time) -> variables.get("node");
    static final Formula VALUE = (variables, time) -> variables.get("value");

    private static final int DEEPEST = 32;

    private Values() {}

    static boolean holds(Formula condition, Map<String, @Nullable Object> variables, long time) {
        Object value = condition.evaluate(variables, time);
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw new TemplateException("a condition must be true or false, but this one is " + value);
    }

    /** Empty for events that have none. */
    static String key(Formula key, Map<String, @Nullable Object> variables, long time) {
        Object value = key.evaluate(variables, time);
        return value == null ? "" : Examples.label(value);
    }

    /** The setting {@code key}: a formula, {@code none} for all events together, or else the node. */
    static Formula keyOf(Setting settings, StreamOperator.Context context) {
        return settings.find("key").filter(key -> key.text().equals("none")).isPresent()
                ? (variables, time) -> null
                : context.formula(settings, "key", NODE);
    }

    static @Nullable String node(String key) {
        return key.isEmpty() ? null : key;
    }

    static double numberOrNaN(@Nullable Object value) {
        return value instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    /** The formulas under a key, by name. */
    static Map<String, Formula> formulas(Setting settings, String key, Function<Setting, Formula> compiler) {
        Map<String, Formula> formulas = new LinkedHashMap<>();
        settings.find(key)
                .ifPresent(all -> all.entries().forEach((name, text) -> formulas.put(name, compiler.apply(text))));
        return formulas;
    }

    /** A copy of the kinds that an event's field may have. */
    static @Nullable Object plain(@Nullable Object value) {
        return plain(value, 0);
    }

    private static @Nullable Object plain(@Nullable Object value, int depth) {
        if (depth > DEEPEST) {
            throw new TemplateException("a value may be nested " + DEEPEST + " deep");
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, member) -> copy.put(String.valueOf(key), plain(member, depth + 1)));
            return copy;
        }
        if (value instanceof Collection<?> members) {
            List<@Nullable Object> copy = new ArrayList<>();
            members.forEach(member -> copy.add(plain(member, depth + 1)));
            return copy;
        }
        if (value instanceof Integer || value instanceof Long) {
            return ((Number) value).longValue();
        }
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (value == null || value instanceof String || value instanceof Boolean) {
            return value;
        }
        throw new TemplateException("a " + value.getClass().getSimpleName() + " cannot be the value of a field");
    }

    /** A part of a saved state, as the type that it was saved as. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The runtime gives back what it was given.
    static <T> T saved(@Nullable Object part) {
        return (T) Objects.requireNonNull(part);
    }
}
