package org.fovea.eml.internal.filter;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Units;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.relateng.RelateNG;
import org.locationtech.jts.operation.relateng.RelatePredicate;
import org.locationtech.jts.operation.relateng.TopologyPredicate;

/** The spatial operators. */
public final class SpatialOperators {
    static final Set<String> NAMES = Set.of(
            "BBOX",
            "Equals",
            "Disjoint",
            "Intersects",
            "Touches",
            "Crosses",
            "Within",
            "Contains",
            "Overlaps",
            "DWithin",
            "Beyond");

    /** As map servers spell the units of a distance. */
    private static final Map<String, String> SPELLINGS = Map.of(
            "met(er|re)s?|9001", "m",
            "kilomet(er|re)s?", "km",
            "f(ee|oo)?t|9002", "[ft_i]",
            "(statute )?miles?", "[mi_i]",
            "nautical ?miles?", "[nmi_i]");

    private SpatialOperators() {}

    static Condition read(Element element, ExpressionReader expressions) {
        boolean measures = element.name().equals("DWithin") || element.name().equals("Beyond");
        List<Element> operands =
                new ArrayList<>(ExpressionReader.operands(element, measures ? 2 : 1, measures ? 3 : 2));
        double limit = 0;
        if (measures) {
            Element distance = element.required("Distance");
            operands.remove(distance);
            limit = metres(distance);
        }
        for (Element operand : operands) {
            if (operand.is(Namespace.FILTER, "Literal") && !(expressions.literal(operand) instanceof Place)) {
                throw operand.error("wrong-operands", element.written() + " needs a GML geometry");
            }
        }
        Expression right = expressions.readOr(operands.get(operands.size() - 1), Event.GEOMETRY);
        Expression left = operands.size() == 1
                ? scope -> scope.match().value(Event.GEOMETRY)
                : expressions.readOr(operands.get(0), Event.GEOMETRY);
        BiPredicate<Place, Place> relation = relation(element.name(), limit);
        SourcePosition position = element.position();
        return scope -> left.evaluate(scope) instanceof Place here
                && right.evaluate(scope) instanceof Place there
                && areComparable(here, there, position, scope)
                && relation.test(here, there);
    }

    private static BiPredicate<Place, Place> relation(String name, double limit) {
        return switch (name) {
            case "Equals" -> topology(RelatePredicate::equalsTopo);
            case "Disjoint" -> topology(RelatePredicate::disjoint);
            case "Touches" -> topology(RelatePredicate::touches);
            case "Crosses" -> topology(RelatePredicate::crosses);
            case "Within" -> topology(RelatePredicate::within);
            case "Contains" -> topology(RelatePredicate::contains);
            case "Overlaps" -> topology(RelatePredicate::overlaps);
            case "DWithin" -> (here, there) -> Objects.requireNonNullElse(here.distance(there), Double.NaN) <= limit;
            case "Beyond" -> (here, there) -> Objects.requireNonNullElse(here.distance(there), Double.NaN) > limit;
            default -> topology(RelatePredicate::intersects);
        };
    }

    private static BiPredicate<Place, Place> topology(Supplier<TopologyPredicate> predicate) {
        return (here, there) -> {
            Geometry other = there.against(here);
            return other != null && RelateNG.relate(here.geometry(), other, predicate.get());
        };
    }

    private static double metres(Element distance) {
        String unit =
                distance.attribute("uom").or(() -> distance.attribute("units")).orElse("m");
        try {
            return metres(distance.simpleText(), unit);
        } catch (IllegalArgumentException e) {
            throw distance.error("bad-value", String.valueOf(e.getMessage()));
        }
    }

    /** Throws an {@link IllegalArgumentException} for what is no length. */
    public static double metres(String amount, String unit) {
        String written = Units.code(unit);
        String code = SPELLINGS.entrySet().stream()
                .filter(spelling -> written.matches("(?i)" + spelling.getKey()))
                .map(Map.Entry::getValue)
                .findAny()
                .orElse(written);
        BigDecimal number = Quantity.decimal(amount);
        Quantity length = number == null || number.signum() < 0 ? null : Units.toBase(number, code);
        if (length == null || !length.unit().equals("m")) {
            throw new IllegalArgumentException(Element.quote(amount + " " + unit) + " is not a length such as 500 m");
        }
        return length.amount().doubleValue();
    }

    static boolean areComparable(Place here, Place there, SourcePosition position, Scope scope) {
        if (here.isComparableWith(there)) {
            return true;
        }
        scope.problems().error(position, here.mismatch(there));
        return false;
    }
}
