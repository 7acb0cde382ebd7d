package org.fovea.templates.internal.mvel;

import java.util.Collection;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;
import org.fovea.api.source.TemplateException;
import org.fovea.templates.internal.text.Values;
import org.jspecify.annotations.Nullable;
import org.mvel2.Operator;
import org.mvel2.math.MathProcessor;

/**
 * A sum or a product, worked out from left to right. Whole numbers are exact, and a quotient keeps its fraction. Public
 * because MVEL calls it by reflection.
 */
public final class Calculation {
    private @Nullable Object value;

    Calculation(@Nullable Object first) {
        this.value = first;
    }

    public Calculation plus(@Nullable Object other) {
        if (value instanceof String || (other instanceof String && !(value instanceof Collection<?>))) {
            value = String.valueOf(value) + other;
            return this;
        }
        return apply("+", Operator.ADD, Math::addExact, Double::sum, other);
    }

    public Calculation minus(@Nullable Object other) {
        return apply("-", Operator.SUB, Math::subtractExact, (a, b) -> a - b, other);
    }

    public Calculation times(@Nullable Object other) {
        return apply("*", Operator.MULT, Math::multiplyExact, (a, b) -> a * b, other);
    }

    public Calculation over(@Nullable Object other) {
        return apply("/", Operator.DIV, null, (a, b) -> a / b, other);
    }

    public Calculation modulo(@Nullable Object other) {
        return apply("%", Operator.MOD, (a, b) -> a % b, (a, b) -> a % b, other);
    }

    public Calculation or(@Nullable Object other) {
        return combine("|", (a, b) -> a | b, other);
    }

    public Calculation and(@Nullable Object other) {
        return combine("&", (a, b) -> a & b, other);
    }

    public Calculation xor(@Nullable Object other) {
        return combine("^", (a, b) -> a ^ b, other);
    }

    public @Nullable Object value() {
        return value;
    }

    private Calculation apply(
            String symbol,
            int operator,
            @Nullable LongBinaryOperator exact,
            DoubleBinaryOperator real,
            @Nullable Object other) {
        if (!(value instanceof Number a && other instanceof Number b && isPlain(a) && isPlain(b))) {
            value = byMvel(symbol, operator, other);
        } else if (exact == null || !isWhole(a) || !isWhole(b)) {
            value = real.applyAsDouble(a.doubleValue(), b.doubleValue());
        } else {
            long result = exact.applyAsLong(a.longValue(), b.longValue());
            boolean small = a instanceof Integer && b instanceof Integer && result == (int) result;
            value = small ? (Object) (int) result : (Object) result;
        }
        return this;
    }

    /** Two truth values, or the bits of two whole numbers. */
    private Calculation combine(String symbol, LongBinaryOperator bits, @Nullable Object other) {
        if (value instanceof Boolean a && other instanceof Boolean b) {
            value = bits.applyAsLong(a ? 1 : 0, b ? 1 : 0) == 1;
        } else if (value instanceof Number a && other instanceof Number b && isWhole(a) && isWhole(b)) {
            long result = bits.applyAsLong(a.longValue(), b.longValue());
            value = a instanceof Integer && b instanceof Integer ? (Object) (int) result : (Object) result;
        } else {
            throw impossible(symbol, other);
        }
        return this;
    }

    /** Big numbers, numerals in strings and additions to collections. MVEL answers nonsense with a truth value or text. */
    private Object byMvel(String symbol, int operator, @Nullable Object other) {
        boolean appends = operator == Operator.ADD && value instanceof Collection<?>;
        Object result;
        try {
            result = appends || (value != null && other != null)
                    ? MathProcessor.doOperations(value, operator, other)
                    : null;
        } catch (RuntimeException unsupported) {
            result = null;
        }
        if (result instanceof Number || result instanceof Collection<?>) {
            return result;
        }
        throw impossible(symbol, other);
    }

    private TemplateException impossible(String symbol, @Nullable Object other) {
        return new TemplateException(
                "cannot work out " + Values.describe(value) + " " + symbol + " " + Values.describe(other));
    }

    private static boolean isPlain(Number number) {
        return isWhole(number) || number instanceof Double || number instanceof Float;
    }

    private static boolean isWhole(Number number) {
        return number instanceof Integer || number instanceof Long;
    }
}
