package org.fovea.eml.internal.filter;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.fovea.api.eml.FilterFunction;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.gml.Components;
import org.fovea.eml.internal.gml.GeometryReader;
import org.fovea.eml.internal.gml.Reading;
import org.fovea.eml.internal.gml.TimeReader;
import org.fovea.eml.internal.value.Arithmetic;
import org.fovea.eml.internal.value.Nil;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Units;
import org.fovea.eml.internal.value.Values;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;

/** Compiles references, literals and functions. */
public final class ExpressionReader {
    private static final List<String> ELEMENTS = List.of("ValueReference", "PropertyName", "Literal", "Function");
    private static final List<String> BUILT_IN = List.of("add", "sub", "mul", "div", "distanceTo");

    private final Extensions extensions;
    private final Set<String> parameters;
    private final Consumer<Diagnostic> warnings;

    public ExpressionReader(Extensions extensions, Set<String> parameters, Consumer<Diagnostic> warnings) {
        this.extensions = extensions;
        this.parameters = parameters;
        this.warnings = warnings;
    }

    static boolean isReference(Element element) {
        return element.is(Namespace.FILTER, "ValueReference") || element.is(Namespace.FILTER, "PropertyName");
    }

    public Expression read(Element element) {
        if (element.in(Namespace.GML)) {
            Object value = value(element);
            return scope -> value;
        }
        if (!element.in(Namespace.FILTER)) {
            throw element.unsupported(ELEMENTS);
        }
        return switch (element.name()) {
            case "ValueReference", "PropertyName" -> reference(element);
            case "Literal" -> {
                Object value = literal(element);
                yield scope -> value;
            }
            case "Function" -> function(element, element.requiredAttribute("name"));
            case "Add", "Sub", "Mul", "Div" -> function(element, element.name());
            default -> throw element.unsupported(ELEMENTS);
        };
    }

    private Expression reference(Element element) {
        String path = element.simpleText();
        if (path.isEmpty()) {
            throw element.error("wrong-content", element.written() + " is empty");
        }
        if (Scope.isViewCount(path)) {
            return scope -> Quantity.count(scope.viewCount());
        }
        return parameters.contains(path)
                ? scope -> scope.parameters().get(path)
                : scope -> scope.match().value(path);
    }

    /** An operand that stands for the event's own geometry or time if the property that it names is missing. */
    Expression readOr(Element element, String standard) {
        Expression named = read(element);
        String path = element.text();
        if (!isReference(element) || parameters.contains(path)) {
            return named;
        }
        return scope -> {
            Object value = named.evaluate(scope);
            Event owner = value == null ? scope.match().owner(path) : null;
            return owner == null ? value : owner.property(standard);
        };
    }

    /** The value in a {@code Literal}, or in any other element that holds text or one value. */
    public Object literal(Element holder) {
        if (!holder.children().isEmpty()) {
            return value(holder.onlyChild());
        }
        String text = holder.text();
        if (text.matches("[+-]?\\d+,\\d+")) {
            warn(holder, "text-literal", Element.quote(text) + " is compared as text; a number has a decimal point");
        }
        String[] words = text.split(" ", 2);
        if (words.length == 2 && Quantity.decimal(words[0]) != null && Units.isKnown(words[1])) {
            warn(holder, "text-literal", Element.quote(text) + " is compared as text; a unit needs a swe:Quantity");
        }
        Quantity number = Values.number(text);
        boolean isText = holder.attribute("type").orElse("").endsWith("string");
        return number == null || isText ? text : number;
    }

    private Object value(Element element) {
        if (GeometryReader.isGeometry(element)) {
            return GeometryReader.read(element);
        }
        if (TimeReader.isTime(element)) {
            return TimeReader.read(element);
        }
        if (!Components.isScalar(element)) {
            throw element.unsupported(Components.SCALARS);
        }
        Reading reading = Components.read(element);
        if (reading.value() instanceof Nil && !element.name().equals("Text")) {
            throw element.error("missing-element", element.written() + " has no value");
        }
        if (!reading.unit().isEmpty() && !Units.isKnown(reading.unit())) {
            warn(
                    element,
                    "unknown-unit",
                    "the unit " + Element.quote(reading.unit()) + " is unknown, so its value is not converted");
        }
        return reading.value() instanceof Nil ? "" : reading.value();
    }

    void warn(Element at, String code, String message) {
        warnings.accept(Diagnostic.warning(at.position(), code, message));
    }

    private Expression function(Element element, String name) {
        element.refuseText();
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "add" -> arithmetic(element, Arithmetic::add);
            case "sub" -> arithmetic(element, Arithmetic::subtract);
            case "mul" -> arithmetic(element, Arithmetic::multiply);
            case "div" -> arithmetic(element, Arithmetic::divide);
            case "distanceto" -> distance(element);
            default -> custom(element);
        };
    }

    private Expression arithmetic(Element element, Arithmetic.Operation operation) {
        List<Element> operands = operands(element, 2, 2);
        return arithmetic(operation, read(operands.get(0)), read(operands.get(1)), element.position());
    }

    public static Expression arithmetic(
            Arithmetic.Operation operation, Expression left, Expression right, SourcePosition position) {
        return scope -> {
            Quantity first = Values.operand(left.evaluate(scope));
            Quantity second = Values.operand(right.evaluate(scope));
            if (first == null || second == null) {
                return null;
            }
            Quantity result = operation.apply(first, second);
            if (result == null && first.against(second) == null) {
                Comparisons.mismatch(first.dimension(), second.dimension(), position, scope.problems());
            }
            return result;
        };
    }

    /** With one operand, it measures from the event's geometry. */
    private Expression distance(Element element) {
        List<Element> operands = operands(element, 1, 2);
        Expression to = readOr(operands.get(operands.size() - 1), Event.GEOMETRY);
        Expression from = operands.size() == 1
                ? scope -> scope.match().value(Event.GEOMETRY)
                : readOr(operands.get(0), Event.GEOMETRY);
        SourcePosition position = element.position();
        return scope -> {
            if (from.evaluate(scope) instanceof Place here
                    && to.evaluate(scope) instanceof Place there
                    && SpatialOperators.areComparable(here, there, position, scope)) {
                Double metres = here.distance(there);
                return metres == null || !Double.isFinite(metres)
                        ? null
                        : new Quantity(BigDecimal.valueOf(metres), "m", true);
            }
            return null;
        };
    }

    private Expression custom(Element element) {
        FilterFunction function = extensions.filterFunction(element, BUILT_IN);
        return call(function, element.children().stream().map(this::read).toList(), element.position());
    }

    /** Undefined if an operand is. */
    public static Expression call(FilterFunction function, List<Expression> operands, SourcePosition position) {
        return scope -> {
            List<Object> arguments = new ArrayList<>();
            for (Expression operand : operands) {
                Object argument = Values.toPlugIn(operand.evaluate(scope));
                if (argument == null) {
                    return null;
                }
                arguments.add(argument);
            }
            return Extensions.call(
                    () -> Values.of(function.apply(arguments, scope.time())), position, scope.problems());
        };
    }

    static List<Element> operands(Element operator, int least, int most) {
        operator.refuseText();
        int count = operator.children().size();
        if (count < least || count > most) {
            String needed = least + (least == most ? "" : most == Integer.MAX_VALUE ? " or more" : " or " + most);
            String name = operator.attribute("name").orElse(operator.written());
            throw operator.error(
                    "wrong-operands",
                    name + " takes " + needed + (most == 1 ? " operand" : " operands") + ", but has " + count);
        }
        return operator.children();
    }
}
