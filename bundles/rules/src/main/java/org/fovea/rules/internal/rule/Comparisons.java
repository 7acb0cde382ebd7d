package org.fovea.rules.internal.rule;

import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.fovea.rules.model.Comparison;
import org.jspecify.annotations.Nullable;

/** Which comparisons an output's type offers, and what they mean. */
final class Comparisons {
    private Comparisons() {}

    /** The type of the value to compare with, or null if the comparison is not offered. */
    static @Nullable ValueType valueType(Comparison comparison, ValueType output) {
        return switch (comparison) {
            case EQUAL, OTHER -> output.isPrimitive() ? output : null;
            case ABOVE, AT_LEAST, BELOW, AT_MOST -> output.isOrdered() ? output : null;
            case STARTING_WITH, ENDING_WITH -> output == Basic.STRING ? output : null;
            case CONTAINING ->
                output instanceof ValueType.ListOf list && list.element().isPrimitive()
                        ? list.element()
                        : valueType(Comparison.STARTING_WITH, output);
        };
    }

    /** An output without a value differs from everything, and meets no other comparison. */
    static boolean holds(@Nullable Object output, Comparison comparison, @Nullable Object value) {
        if (output == null || value == null) {
            return comparison == Comparison.OTHER;
        }
        return switch (comparison) {
            case EQUAL -> Values.equal(output, value);
            case OTHER -> !Values.equal(output, value);
            case ABOVE -> Values.compare(output, value) > 0;
            case AT_LEAST -> Values.compare(output, value) >= 0;
            case BELOW -> Values.compare(output, value) < 0;
            case AT_MOST -> Values.compare(output, value) <= 0;
            case CONTAINING -> Values.contains(output, value);
            case STARTING_WITH -> Values.text(output).startsWith(Values.text(value));
            case ENDING_WITH -> Values.text(output).endsWith(Values.text(value));
        };
    }
}
