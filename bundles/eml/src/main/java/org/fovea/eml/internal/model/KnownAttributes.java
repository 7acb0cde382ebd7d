package org.fovea.eml.internal.model;

import java.util.List;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;

/** Refuses any other attribute in a pattern or a filter, where a misspelt unit or flag would change its meaning. */
public final class KnownAttributes {
    private static final String OF_GML =
            "srsName srsDimension dimension axisLabels uomLabels count cs ts decimal id gid"
                    + " codeSpace owns aggregationType indeterminatePosition frame calendarEraName unit radix factor";
    private static final String OF_SWE =
            "definition code uom id name fixed optional updatable referenceFrame localFrame referenceTime axisID reason";

    private KnownAttributes() {}

    /** Call it after reading, so that an unknown element is refused for its own name. */
    public static void check(Element element) {
        String names = element.in(Namespace.GML) ? OF_GML : element.in(Namespace.SWE) ? OF_SWE : of(element.name());
        element.allowAttributes(names.isEmpty() ? List.of() : List.of(names.split(" ")));
        element.children().forEach(KnownAttributes::check);
    }

    private static String of(String element) {
        return switch (element) {
            case "SimplePattern" -> "patternID inputName";
            case "ComplexPattern", "TimerPattern", "RepetitivePattern" -> "patternID";
            case "SelectFunction" -> "newEventName outputName createCausality attributeName";
            case "SelectEvent" -> "eventName";
            case "SelectProperty", "SelectSum", "SelectAvg", "SelectMax", "SelectMin" -> "propertyName";
            case "LengthView", "TimeView", "TimeLengthView" -> "isBatch";
            case "UserDefinedView", "UserDefinedSelectFunction", TriggerReader.CUSTOM, "Function" -> "name";
            case "Literal" -> "type";
            case "Distance" -> "uom units";
            case "PropertyIsLike" -> "wildCard singleChar escapeChar escape matchCase";
            case "PropertyIsNil" -> "nilReason";
            // A property has one value, so each matchAction means the same.
            default -> element.matches("PropertyIs.*(To|Than)") ? "matchCase matchAction" : "";
        };
    }
}
