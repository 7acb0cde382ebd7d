package org.fovea.rules.internal.expression;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.fovea.api.model.Times;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/** The five arithmetic operators. Integers never wrap, a division gives a float, and no result is infinite or NaN. */
final class Arithmetic {
    private Arithmetic() {}

    static Term term(Term left, char operator, Term right) {
        ValueType type = resultType(left.type(), operator, right.type());
        if (type == null) {
            throw Mistake.ofType("there is no " + left.type() + " " + operator + " " + right.type());
        }
        if (type == Basic.STRING) {
            return Term.of(
                    type, environment -> Values.joined(Operators.evaluate(List.of(left, right), environment), ""));
        }
        return Term.of(type, environment -> apply(left.evaluate(environment), operator, right.evaluate(environment)));
    }

    private static @Nullable ValueType resultType(ValueType left, char operator, ValueType right) {
        if (operator == '+' && (left == Basic.STRING || right == Basic.STRING)) {
            return Basic.STRING;
        }
        if (left == Basic.ANY || right == Basic.ANY) {
            return Basic.ANY;
        }
        if (left.isNumber() && right.isNumber()) {
            return operator == '/' ? Basic.FLOAT : left.common(right);
        }
        return switch ((left.isNumber() ? "number" : left) + " " + operator + " "
                + (right.isNumber() ? "number" : right)) {
            case "time + duration", "duration + time", "time - duration" -> Basic.TIME;
            case "time - time", "duration + duration", "duration - duration", "duration % duration" -> Basic.DURATION;
            case "duration * number", "number * duration", "duration / number" -> Basic.DURATION;
            case "duration / duration" -> Basic.FLOAT;
            default -> null;
        };
    }

    static Object apply(@Nullable Object left, char operator, @Nullable Object right) {
        if (left instanceof Number one && right instanceof Number other) {
            return numbers(one, operator, other);
        }
        ValueType type = resultType(typeOf(left), operator, typeOf(right));
        if (type == null || left == null || right == null) {
            throw new Failure("cannot work out " + Values.shown(left) + " " + operator + " " + Values.shown(right));
        }
        if (type == Basic.STRING) {
            return Values.joined(List.of(left, right), "");
        }
        Number result = numbers(amount(left), operator, amount(right));
        if (type == Basic.FLOAT) {
            return result;
        }
        if (Math.abs(result.doubleValue()) > (double) Times.LIMIT) {
            throw new Failure("this " + type + " is out of range");
        }
        long millis = Math.round(result.doubleValue());
        return type == Basic.TIME ? Instant.ofEpochMilli(millis) : Duration.ofMillis(millis);
    }

    private static ValueType typeOf(@Nullable Object value) {
        if (value instanceof Number || value instanceof String) {
            return value instanceof Number ? Basic.FLOAT : Basic.STRING;
        }
        if (value instanceof Instant) {
            return Basic.TIME;
        }
        return value instanceof Duration ? Basic.DURATION : Basic.NOTHING;
    }

    private static Number amount(Object value) {
        if (value instanceof Instant time) {
            return time.toEpochMilli();
        }
        return value instanceof Duration span ? Long.valueOf(span.toMillis()) : (Number) value;
    }

    private static Number numbers(Number left, char operator, Number right) {
        if ((operator == '/' || operator == '%') && right.doubleValue() == 0) {
            throw new Failure("division by zero");
        }
        if (left instanceof Long one && right instanceof Long other && operator != '/') {
            return switch (operator) {
                case '+' -> Math.addExact(one, other);
                case '-' -> Math.subtractExact(one, other);
                case '*' -> Math.multiplyExact(one, other);
                default -> one % other;
            };
        }
        double one = left.doubleValue();
        double other = right.doubleValue();
        return finite(
                switch (operator) {
                    case '+' -> one + other;
                    case '-' -> one - other;
                    case '*' -> one * other;
                    case '/' -> one / other;
                    default -> one % other;
                });
    }

    static double finite(double result) {
        if (!Double.isFinite(result)) {
            throw new Failure("the result is no finite number");
        }
        return result;
    }
}
