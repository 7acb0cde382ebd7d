package org.fovea.eml.internal.filter;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Values;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;

/** Allen's relations, and {@code AnyInteracts}. An instant is a span that ends where it starts. */
final class TemporalOperators {
    private static final String VALID_TIME = "validTime";
    private static final Map<String, BiPredicate<Interval, Interval>> RELATIONS = relations();

    static final Set<String> NAMES = RELATIONS.keySet();

    private TemporalOperators() {}

    private static Map<String, BiPredicate<Interval, Interval>> relations() {
        Map<String, BiPredicate<Interval, Interval>> all = new TreeMap<>();
        all.put("TEquals", Interval::equals);
        all.put("AnyInteracts", (a, b) -> a.start() <= b.end() && a.end() >= b.start());
        addPair(all, "Before", "After", (a, b) -> a.end() < b.start());
        addPair(all, "Meets", "MetBy", (a, b) -> a.end() == b.start());
        addPair(all, "During", "TContains", (a, b) -> a.start() > b.start() && a.end() < b.end());
        addPair(all, "Begins", "BegunBy", (a, b) -> a.start() == b.start() && a.end() < b.end());
        addPair(all, "Ends", "EndedBy", (a, b) -> a.start() > b.start() && a.end() == b.end());
        addPair(
                all,
                "TOverlaps",
                "OverlappedBy",
                (a, b) -> a.start() < b.start() && a.end() > b.start() && a.end() < b.end());
        return Collections.unmodifiableMap(all);
    }

    private static void addPair(
            Map<String, BiPredicate<Interval, Interval>> all,
            String name,
            String converse,
            BiPredicate<Interval, Interval> relation) {
        all.put(name, relation);
        all.put(converse, (a, b) -> relation.test(b, a));
    }

    static Condition read(Element element, ExpressionReader expressions) {
        List<Element> operands = ExpressionReader.operands(element, 1, 2);
        for (Element operand : operands) {
            if (operand.is(Namespace.FILTER, "Literal") && Values.time(expressions.literal(operand)) == null) {
                throw operand.error("wrong-operands", element.written() + " needs a time");
            }
        }
        Expression right = expressions.readOr(operands.get(operands.size() - 1), VALID_TIME);
        Expression left = operands.size() == 1
                ? scope -> scope.match().value(VALID_TIME)
                : expressions.readOr(operands.get(0), VALID_TIME);
        BiPredicate<Interval, Interval> relation = Objects.requireNonNull(RELATIONS.get(element.name()));
        return scope -> {
            Interval first = Values.time(left.evaluate(scope));
            Interval second = Values.time(right.evaluate(scope));
            return first != null && second != null && relation.test(first, second);
        };
    }
}
