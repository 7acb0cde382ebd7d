package org.fovea.eml.internal.filter;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Nil;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Values;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.SchemaTypes;
import org.jspecify.annotations.Nullable;

/** The comparison operators. A test on a missing property is false, except for {@code PropertyIsNull}. */
public final class Comparisons {
    private static final Map<String, IntPredicate> ORDERS = Map.of(
            "PropertyIsEqualTo", order -> order == 0,
            "PropertyIsNotEqualTo", order -> order != 0,
            "PropertyIsLessThan", order -> order < 0,
            "PropertyIsGreaterThan", order -> order > 0,
            "PropertyIsLessThanOrEqualTo", order -> order <= 0,
            "PropertyIsGreaterThanOrEqualTo", order -> order >= 0);

    static final Set<String> NAMES = Stream.concat(
                    ORDERS.keySet().stream(),
                    Stream.of("PropertyIsBetween", "PropertyIsLike", "PropertyIsNull", "PropertyIsNil"))
            .collect(Collectors.toUnmodifiableSet());

    private Comparisons() {}

    static Condition read(Element element, ExpressionReader expressions) {
        boolean matchCase = SchemaTypes.flag(element, "matchCase", true);
        return switch (element.name()) {
            case "PropertyIsBetween" -> between(element, expressions);
            case "PropertyIsLike" -> like(element, expressions, matchCase);
            case "PropertyIsNull" -> {
                Expression operand = expressions.read(
                        ExpressionReader.operands(element, 1, 1).get(0));
                yield scope -> !Values.isDefined(operand.evaluate(scope));
            }
            case "PropertyIsNil" -> {
                Expression operand = expressions.read(
                        ExpressionReader.operands(element, 1, 1).get(0));
                String reason = element.attribute("nilReason").orElse("");
                yield scope -> operand.evaluate(scope) instanceof Nil nil
                        && nil.reason().endsWith(reason);
            }
            default -> {
                List<Element> operands = ExpressionReader.operands(element, 2, 2);
                yield test(
                        expressions.read(operands.get(0)),
                        expressions.read(operands.get(1)),
                        Objects.requireNonNull(ORDERS.get(element.name())),
                        matchCase,
                        element.position());
            }
        };
    }

    /** A pattern's restriction: the property equals a text, or else a number or another value. */
    public static Condition restriction(String path, String text, Object value, SourcePosition position) {
        return scope -> {
            Object actual = scope.match().value(path);
            if (actual instanceof String given && !text.isEmpty()) {
                return given.equals(text);
            }
            return Objects.equals(compare(actual, value, true, position, scope.problems()), 0);
        };
    }

    private static Condition test(
            Expression left, Expression right, IntPredicate accepts, boolean matchCase, SourcePosition position) {
        return scope -> {
            Integer order = compare(left.evaluate(scope), right.evaluate(scope), matchCase, position, scope.problems());
            return order != null && accepts.test(order);
        };
    }

    private static Condition between(Element element, ExpressionReader expressions) {
        Expression value =
                expressions.read(ExpressionReader.operands(element, 3, 3).get(0));
        Expression lower = expressions.read(element.required("LowerBoundary").onlyChild());
        Expression upper = expressions.read(element.required("UpperBoundary").onlyChild());
        return Condition.all(List.of(
                test(value, lower, order -> order >= 0, true, element.position()),
                test(value, upper, order -> order <= 0, true, element.position())));
    }

    private static Condition like(Element element, ExpressionReader expressions, boolean matchCase) {
        List<Element> operands = ExpressionReader.operands(element, 2, 2);
        Wildcards wildcards = new Wildcards(
                element.requiredAttribute("wildCard"),
                element.attribute("singleChar").orElse(""),
                element.attribute("escapeChar")
                        .or(() -> element.attribute("escape"))
                        .orElse(""),
                matchCase);
        Expression value = expressions.read(operands.get(0));
        Element second = operands.get(1);
        String written = second.text();
        Expression pattern =
                second.is(Namespace.FILTER, "Literal") && second.children().isEmpty()
                        ? scope -> written
                        : expressions.read(second);
        return scope -> {
            Object text = value.evaluate(scope);
            Object wanted = pattern.evaluate(scope);
            return text != null
                    && !(text instanceof Nil)
                    && wanted != null
                    && wildcards.matches(Values.text(wanted), Values.text(text));
        };
    }

    /** As numbers if both are, else as times, else as text. Null if there is no order between them. */
    public static @Nullable Integer compare(
            @Nullable Object left,
            @Nullable Object right,
            boolean matchCase,
            SourcePosition position,
            Problems problems) {
        if (left == null || right == null || left instanceof Nil || right instanceof Nil) {
            return null;
        }
        Quantity first = number(left, right);
        Quantity second = number(right, left);
        if (first != null && second != null) {
            BigDecimal one = first.against(second);
            BigDecimal other = second.against(first);
            if (one == null || other == null) {
                mismatch(first.dimension(), second.dimension(), position, problems);
                return null;
            }
            if (first.known() != second.known()) {
                warnIfUnknown(first.known() ? second : first, position, problems);
            }
            return one.compareTo(other);
        }
        Interval earlier = Values.time(left);
        Interval later = earlier == null ? null : Values.time(right);
        if (earlier != null && later != null) {
            return Comparator.comparingLong(Interval::start)
                    .thenComparingLong(Interval::end)
                    .compare(earlier, later);
        }
        return matchCase
                ? Values.text(left).compareTo(Values.text(right))
                : Values.text(left).compareToIgnoreCase(Values.text(right));
    }

    /** A misspelt unit, such as degC for Cel, would otherwise be set against base units without a word. */
    private static void warnIfUnknown(Quantity unconverted, SourcePosition position, Problems problems) {
        if (!unconverted.unit().isEmpty()) {
            problems.warning(
                    position,
                    "values in " + Element.quote(unconverted.unit())
                            + " are compared as they are, since that unit cannot be converted");
        }
    }

    /** XML Schema also writes truth as 1 and 0. */
    private static @Nullable Quantity number(Object value, Object other) {
        return value instanceof Boolean truth && other instanceof Quantity
                ? Quantity.count(truth ? 1 : 0)
                : Values.number(value);
    }

    public static void mismatch(String first, String second, SourcePosition position, Problems problems) {
        problems.warning(position, "values in " + first + " and in " + second + " do not go together");
    }
}
