package org.fovea.eml.internal.gml;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Nil;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Units;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.SchemaTypes;

/** Reads the scalar components of SWE Common 1.0.1 and 2.0. */
public final class Components {
    public static final List<String> SCALARS = List.of("Quantity", "Count", "Boolean", "Category", "Text", "Time");

    private static final List<String> PARTS = List.of(
            "value",
            "uom",
            "nilValues",
            "codeSpace",
            "constraint",
            "quality",
            "identifier",
            "label",
            "description",
            "extension");
    private static final Set<String> NO_READING = Set.of("", "nan", "nodata", "null", "nil", "n/a", "na");

    private Components() {}

    public static boolean isScalar(Element element) {
        return element.in(Namespace.SWE) && SCALARS.contains(element.name());
    }

    /** The code of a component's unit, or empty. */
    public static String unit(Element component) {
        // A misspelt uom would leave a bare number, which counts as one in base units.
        component.refuseOthers(Namespace.SWE, PARTS);
        return component
                .optional("uom")
                .map(Element::allow)
                .flatMap(uom -> uom.attribute("code").or(uom::link))
                .or(() -> component.attribute("uom"))
                .map(Units::code)
                .orElse("");
    }

    /** The value that stands in a scalar. */
    public static Reading read(Element scalar) {
        Element holder = scalar.optional("value").orElse(scalar);
        return parser(scalar).apply(holder.text());
    }

    /** Reads a scalar's values from text, which may stand elsewhere. */
    public static Function<String, Reading> parser(Element scalar) {
        String unit = unit(scalar);
        Map<String, Nil> nils = new HashMap<>();
        scalar.optional("nilValues")
                .flatMap(Element::target)
                .ifPresent(list -> list.children("nilValue")
                        .forEach(nil -> nils.put(
                                canonical(nil.text()),
                                new Nil(nil.attribute("reason").orElse("")))));
        boolean textual = scalar.name().equals("Text") || scalar.name().equals("Category");
        return text -> {
            Nil nil = nils.isEmpty() ? null : nils.get(canonical(text));
            if (nil != null || (textual ? text.isEmpty() : isNoReading(text))) {
                return Reading.of(nil == null ? new Nil("") : nil);
            }
            return switch (scalar.name()) {
                case "Quantity", "Count" -> Reading.of(decimal(scalar, text), unit);
                case "Boolean" -> Reading.of(SchemaTypes.bool(scalar, text));
                case "Time", "TimeRange" -> Reading.of(time(scalar, text, unit));
                default -> Reading.of(text);
            };
        };
    }

    public static boolean isNoReading(String text) {
        return NO_READING.contains(text.toLowerCase(Locale.ROOT));
    }

    private static String canonical(String text) {
        BigDecimal number = Quantity.decimal(text);
        return number == null ? text : number.stripTrailingZeros().toString();
    }

    private static Object time(Element scalar, String text, String unit) {
        int slash = text.indexOf('/');
        if (slash < 0) {
            return Quantity.instant(instant(scalar, text, unit));
        }
        return Interval.at(instant(scalar, text.substring(0, slash), unit))
                .span(Interval.at(instant(scalar, text.substring(slash + 1), unit)));
    }

    /** A number counts in the component's unit from its reference time, or from 1970. */
    private static long instant(Element scalar, String text, String unit) {
        BigDecimal number = text.contains(":") ? null : Quantity.decimal(text);
        Quantity elapsed = number == null ? null : Units.toBase(number, unit);
        if (elapsed == null
                || !elapsed.unit().equals("s")
                || elapsed.amount().abs().doubleValue() > 1e11) {
            return TimeReader.instant(scalar, text);
        }
        long origin = scalar.attribute("referenceTime")
                .map(time -> TimeReader.instant(scalar, time))
                .orElse(0L);
        return origin + elapsed.amount().movePointRight(3).longValue();
    }

    public static BigDecimal decimal(Element at, String text) {
        BigDecimal number = Quantity.decimal(text);
        if (number == null) {
            throw at.error("bad-value", Element.quote(text) + " is not a number");
        }
        return number;
    }
}
