package org.fovea.rules.internal.expression;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/** Types the operators, and builds their terms. */
final class Operators {
    private Operators() {}

    static List<@Nullable Object> evaluate(List<Term> terms, Environment environment) {
        List<@Nullable Object> values = new ArrayList<>(terms.size());
        for (Term term : terms) {
            values.add(term.evaluate(environment));
        }
        return values;
    }

    static Term list(List<Term> items) {
        ValueType element = Basic.NOTHING;
        for (Term item : items) {
            element = Objects.requireNonNullElse(element.common(item.type()), Basic.ANY);
        }
        ValueType type = element;
        List<Term> converted = items.stream().map(item -> item.as(type)).toList();
        return Term.of(new ValueType.ListOf(type), environment -> evaluate(converted, environment));
    }

    static void requireTruth(Term term) {
        if (!Basic.BOOLEAN.accepts(term.type())) {
            throw Mistake.ofType("expected boolean, but this is " + term.type());
        }
    }

    static Term unary(String operator, Term operand) {
        if (operator.equals("-")) {
            boolean span = operand.type() == Basic.DURATION;
            if (!span && !Basic.FLOAT.accepts(operand.type())) {
                throw Mistake.ofType("a " + operand.type() + " has no negative");
            }
            if (operand.constantValue() instanceof Duration known) {
                return Term.constant(Basic.DURATION, known.negated());
            }
            return binary(operand, "*", Term.constant(Basic.INTEGER, -1L));
        }
        requireTruth(operand);
        return Term.of(Basic.BOOLEAN, environment -> !operand.holds(environment));
    }

    static Term choice(Term condition, Term then, Term otherwise) {
        requireTruth(condition);
        ValueType type = common(then, "a choice", otherwise);
        Term first = then.as(type);
        Term second = otherwise.as(type);
        return Term.of(type, environment -> (condition.holds(environment) ? first : second).evaluate(environment));
    }

    static Term binary(Term left, String operator, Term right) {
        return switch (operator) {
            case "and", "&&", "or", "||", "xor" -> logical(left, operator, right);
            case "==", "=" -> equality(left, right, true).guarded(guards(left, right));
            case "!=", "<>" -> equality(left, right, false);
            case "<" -> ordering(left, right, order -> order < 0);
            case "<=" -> ordering(left, right, order -> order <= 0);
            case ">" -> ordering(left, right, order -> order > 0);
            case ">=" -> ordering(left, right, order -> order >= 0);
            case "contains" -> containment(left, right);
            case "in" -> containment(right, left);
            case "containsany" -> overlap(left, right);
            case "??" -> fallback(left, right);
            default -> Arithmetic.term(left, operator.charAt(0), right);
        };
    }

    private static Term logical(Term left, String operator, Term right) {
        if (!Basic.BOOLEAN.accepts(left.type()) || !Basic.BOOLEAN.accepts(right.type())) {
            throw Mistake.ofType(operator + " cannot join " + left.type() + " and " + right.type());
        }
        return switch (operator) {
            case "xor" -> Term.of(Basic.BOOLEAN, environment -> left.holds(environment) ^ right.holds(environment));
            case "or", "||" ->
                Term.of(Basic.BOOLEAN, environment -> left.holds(environment) || right.holds(environment));
            default ->
                Term.of(Basic.BOOLEAN, environment -> left.holds(environment) && right.holds(environment))
                        .guarded(Stream.concat(left.guards().stream(), right.guards().stream())
                                .toList());
        };
    }

    private static Term equality(Term left, Term right, boolean equal) {
        common(left, "a comparison", right);
        return Term.of(
                Basic.BOOLEAN,
                environment -> Values.equal(left.evaluate(environment), right.evaluate(environment)) == equal);
    }

    private static List<Guard> guards(Term left, Term right) {
        Term attribute = left.nature() == Term.Nature.ATTRIBUTE ? left : right;
        Term value = left.nature() == Term.Nature.ATTRIBUTE ? right : left;
        boolean fixed = value.nature() == Term.Nature.CONSTANT || value.nature() == Term.Nature.INPUT;
        return attribute.nature() == Term.Nature.ATTRIBUTE && fixed
                ? List.of(new Guard(attribute.attribute(), value.evaluator(), value.nature() == Term.Nature.CONSTANT))
                : List.of();
    }

    private static Term ordering(Term left, Term right, IntPredicate test) {
        ValueType type = common(left, "a comparison", right);
        if (!type.isOrdered() && type != Basic.ANY) {
            throw Mistake.ofType("only numbers, times and durations have an order, and this is " + type);
        }
        return Term.of(
                Basic.BOOLEAN,
                environment -> test.test(Values.compare(left.evaluate(environment), right.evaluate(environment))));
    }

    private static Term containment(Term whole, Term part) {
        ValueType type = whole.type();
        boolean fits = type == Basic.ANY
                || (type == Basic.STRING && type.accepts(part.type()))
                || (type instanceof ValueType.MapOf map && map.key().common(part.type()) != null)
                || (type instanceof ValueType.ListOf list
                        && (list.element().common(part.type()) != null || list.common(part.type()) != null));
        if (!fits) {
            throw Mistake.ofType("a " + type + " cannot contain " + part.type());
        }
        return Term.of(
                Basic.BOOLEAN, environment -> Values.contains(whole.evaluate(environment), part.evaluate(environment)));
    }

    private static Term overlap(Term whole, Term parts) {
        if (!new ValueType.ListOf(Basic.ANY).accepts(parts.type())) {
            throw Mistake.ofType("containsAny takes a list, and this is " + parts.type());
        }
        containment(
                whole, Term.constant(parts.type() instanceof ValueType.ListOf list ? list.element() : Basic.ANY, null));
        return Term.of(Basic.BOOLEAN, environment -> {
            Object all = whole.evaluate(environment);
            return parts.evaluate(environment) instanceof List<?> some
                    && some.stream().anyMatch(part -> Values.contains(all, part));
        });
    }

    private static Term fallback(Term left, Term right) {
        ValueType type = common(left, "??", right);
        Term first = left.as(type);
        Term second = right.as(type);
        return Term.of(type, environment -> {
            Object value = first.evaluate(environment);
            return value != null ? value : second.evaluate(environment);
        });
    }

    private static ValueType common(Term left, String what, Term right) {
        ValueType type = left.type().common(right.type());
        if (type == null) {
            boolean bare = left.type() == Basic.DURATION && right.type().isNumber();
            throw new Mistake(
                    "wrong-type",
                    what + " cannot mix " + left.type() + " and " + right.type(),
                    bare ? "a duration has a unit, as in 90s or 15m" : null);
        }
        return type;
    }
}
