package org.fovea.rules.internal.expression;

import java.util.List;
import java.util.Map;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/** A typed part of an expression, with what the compiler knows about it. */
record Term(ValueType type, Evaluator evaluator, Nature nature, int attribute, List<Guard> guards) {
    enum Nature {
        /** The same in every environment. */
        CONSTANT,
        INPUT,
        /** That of the trigger, at the index {@code attribute}. */
        ATTRIBUTE,
        /** Events of the situation, where a position filters and does not pick. */
        SEQUENCE,
        OTHER
    }

    static Term of(ValueType type, Evaluator evaluator) {
        return of(type, evaluator, Nature.OTHER);
    }

    static Term of(ValueType type, Evaluator evaluator, Nature nature) {
        return new Term(type, evaluator, nature, 0, List.of());
    }

    static Term constant(ValueType type, @Nullable Object value) {
        return of(type, environment -> value, Nature.CONSTANT);
    }

    @Nullable
    Object evaluate(Environment environment) {
        return evaluator.evaluate(environment);
    }

    /** Its value if it is a constant text. */
    @Nullable
    String constantText() {
        return constantValue() instanceof String text ? text : null;
    }

    /** Null if it is no constant. */
    @Nullable
    Object constantValue() {
        return nature == Nature.CONSTANT ? evaluate(Environment.of(0, null, Map.of())) : null;
    }

    boolean holds(Environment environment) {
        Object value = evaluate(environment);
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw new Failure("expected true or false, but found " + Values.shown(value));
    }

    /** Converts its values to a type that accepts its own. */
    Term as(ValueType wanted) {
        if (wanted.equals(type) || wanted == Basic.ANY) {
            return this;
        }
        return of(wanted, environment -> Conversion.to(wanted, evaluate(environment)));
    }

    Term guarded(List<Guard> equalities) {
        return new Term(type, evaluator, nature, attribute, equalities);
    }
}
