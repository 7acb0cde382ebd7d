package org.fovea.rules.internal.expression;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/** The functions over a list, whose result has the type of its elements. All but count, first and last skip nulls. */
final class Aggregates {
    static final List<String> NAMES = List.of("count", "sum", "avg", "min", "max", "first", "last", "distinct");

    private Aggregates() {}

    /** Null if the function does not take these. Several arguments are as one list of them. */
    static @Nullable Term term(String name, List<Term> arguments) {
        Term list = arguments.size() == 1 ? arguments.get(0) : Operators.list(arguments);
        if (name.equals("count") && list.type() instanceof ValueType.MapOf) {
            return Term.of(Basic.INTEGER, environment ->
                    (long) Saved.map(list.evaluate(environment)).size());
        }
        if (arguments.isEmpty() || !new ValueType.ListOf(Basic.ANY).accepts(list.type())) {
            return null;
        }
        ValueType element = list.type() instanceof ValueType.ListOf typed ? typed.element() : Basic.ANY;
        boolean adds = element.isNumber() || element == Basic.DURATION || element == Basic.ANY;
        boolean orders = adds || element == Basic.TIME;
        return switch (name) {
            case "count" -> over(list, Basic.INTEGER, values -> (long) values.size());
            case "first" -> over(list, element, values -> values.isEmpty() ? null : values.get(0));
            case "last" -> over(list, element, values -> values.isEmpty() ? null : values.get(values.size() - 1));
            case "distinct" -> over(list, list.type(), Aggregates::distinct);
            case "sum" -> adds ? over(list, element, values -> sum(values, element)) : null;
            case "avg" -> adds ? over(list, element.isNumber() ? Basic.FLOAT : element, Aggregates::mean) : null;
            case "min" -> orders ? over(list, element, values -> extreme(values, -1)) : null;
            default -> orders ? over(list, element, values -> extreme(values, 1)) : null;
        };
    }

    private static Term over(Term list, ValueType result, Function<List<?>, @Nullable Object> aggregate) {
        return Term.of(result, environment -> {
            Object values = list.evaluate(environment);
            if (values != null && !(values instanceof List)) {
                throw new Failure("expected a list, but found " + Values.shown(values));
            }
            return aggregate.apply(Saved.list(values));
        });
    }

    private static Stream<Object> present(List<?> values) {
        return values.stream().filter(Objects::nonNull).map(Object.class::cast);
    }

    private static @Nullable Object sum(List<?> values, ValueType type) {
        return present(values)
                .reduce((sum, value) -> Arithmetic.apply(sum, '+', value))
                .orElseGet(() -> Conversion.to(type, 0L));
    }

    private static @Nullable Object mean(List<?> values) {
        long count = present(values).count();
        return count == 0 ? null : Arithmetic.apply(sum(values, Basic.ANY), '/', count);
    }

    private static @Nullable Object extreme(List<?> values, int sign) {
        return present(values)
                .max((one, other) -> sign * Values.compare(one, other))
                .orElse(null);
    }

    private static Object distinct(List<?> values) {
        Set<@Nullable Object> seen = new HashSet<>();
        return present(values).filter(value -> seen.add(Values.key(value))).toList();
    }
}
