package org.fovea.rules.internal.graph;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.expression.Vocabulary;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Bounds, a list of allowed values, and a predicate over {@code value}. */
public record Validator(
        @Nullable Object min,
        @Nullable Object max,
        @Nullable List<?> oneOf,
        @Nullable Check check) {

    public record Check(String source, Expression predicate) {}

    static Optional<Validator> read(YamlNode node, ValueType type, Vocabulary vocabulary) {
        Object min = node.find("min").map(bound -> bound(bound, type)).orElse(null);
        Object max = node.find("max").map(bound -> bound(bound, type)).orElse(null);
        if (min != null && max != null && Values.compare(min, max) > 0) {
            throw node.get("max").error("wrong-value", "max is below min");
        }
        List<?> oneOf = node.find("oneOf")
                .map(list -> list.items().stream()
                        .map(item -> Conversion.read(type, item))
                        .filter(Objects::nonNull)
                        .toList())
                .orElse(null);
        Scope scope = Scope.of(vocabulary.restricted(), Map.of("value", type));
        Check check = node.find("check")
                .map(source -> new Check(source.text(), Expression.condition(source, scope)))
                .orElse(null);
        boolean none = min == null && max == null && oneOf == null && check == null;
        return none ? Optional.empty() : Optional.of(new Validator(min, max, oneOf, check));
    }

    private static @Nullable Object bound(YamlNode bound, ValueType type) {
        if (!type.isOrdered()) {
            throw bound.key().error("wrong-type", "only numbers, times and durations have bounds");
        }
        return Conversion.read(type, bound);
    }

    /** What the value fails to do, or null. */
    @Nullable
    String demand(@Nullable Object value) {
        if (value == null) {
            return "have a value";
        }
        if (min != null && Values.compare(value, min) < 0) {
            return "be at least " + Values.text(min);
        }
        if (max != null && Values.compare(value, max) > 0) {
            return "be at most " + Values.text(max);
        }
        if (oneOf != null && oneOf.stream().noneMatch(allowed -> Values.equal(allowed, value))) {
            return "be one of " + Values.text(oneOf);
        }
        return check == null || passes(check, value) ? null : "satisfy " + check.source();
    }

    private static boolean passes(Check check, Object value) {
        try {
            return check.predicate().holds(Environment.of(0, null, Map.of("value", value)));
        } catch (Failure undecided) {
            return false;
        }
    }
}
