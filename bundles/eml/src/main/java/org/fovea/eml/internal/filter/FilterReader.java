package org.fovea.eml.internal.filter;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;

/** Compiles a {@code Filter}. */
public final class FilterReader {
    private final ExpressionReader expressions;

    public FilterReader(ExpressionReader expressions) {
        this.expressions = expressions;
    }

    public Condition read(Element filter) {
        return Condition.all(conjuncts(filter).stream().map(this::operator).toList());
    }

    /** All filters must hold. */
    public Guard guard(List<Element> filters) {
        List<Condition> onEntry = new ArrayList<>();
        List<Condition> onSelection = new ArrayList<>();
        for (Element filter : filters) {
            for (Element conjunct : conjuncts(filter)) {
                boolean counts = conjunct.find(
                                part -> ExpressionReader.isReference(part) && Scope.isViewCount(part.text()))
                        .isPresent();
                (counts ? onSelection : onEntry).add(operator(conjunct));
            }
        }
        return new Guard(Condition.all(onEntry), Condition.all(onSelection));
    }

    private List<Element> conjuncts(Element filter) {
        if (!filter.is(Namespace.FILTER, "Filter")) {
            throw filter.unsupported(List.of("Filter"));
        }
        filter.refuseText();
        if (filter.children().isEmpty()) {
            expressions.warn(filter, "empty-filter", "the filter is empty, so everything passes");
            return List.of();
        }
        if (filter.children().size() > 1) {
            // What is not supported at all is the better thing to tell.
            filter.children().forEach(this::operator);
            throw filter.error("wrong-operands", filter.written() + " takes one operator; put several in And or Or");
        }
        return filter.children().get(0).findAll(part -> !isConjunction(part));
    }

    private static boolean isConjunction(Element element) {
        return element.is(Namespace.FILTER, "And") && !several(element).isEmpty();
    }

    private static List<Element> several(Element operator) {
        return ExpressionReader.operands(operator, 2, Integer.MAX_VALUE);
    }

    private Condition operator(Element element) {
        String name = element.in(Namespace.FILTER) ? element.name() : "";
        if (Comparisons.NAMES.contains(name)) {
            return Comparisons.read(element, expressions);
        }
        if (SpatialOperators.NAMES.contains(name)) {
            return SpatialOperators.read(element, expressions);
        }
        if (TemporalOperators.NAMES.contains(name)) {
            return TemporalOperators.read(element, expressions);
        }
        return switch (name) {
            case "And" ->
                Condition.all(several(element).stream().map(this::operator).toList());
            case "Or" ->
                not(Condition.all(several(element).stream()
                        .map(this::operator)
                        .map(FilterReader::not)
                        .toList()));
            case "Not" -> not(operator(ExpressionReader.operands(element, 1, 1).get(0)));
            case "Function" -> {
                Expression function = expressions.read(element);
                yield scope -> Objects.equals(function.evaluate(scope), true);
            }
            default ->
                throw element.unsupported(Stream.of(
                                Comparisons.NAMES,
                                SpatialOperators.NAMES,
                                TemporalOperators.NAMES,
                                Set.of("And", "Or", "Not"))
                        .flatMap(Set::stream)
                        .toList());
        };
    }

    private static Condition not(Condition condition) {
        return scope -> !condition.holds(scope);
    }
}
