package org.fovea.eml.internal.model;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.source.Diagnostic;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.xml.Element;

/** Finds paths that start at an event which their pattern lacks. They are legal, but would be missing without a word. */
final class EventNames {
    private static final Pattern PATH = Pattern.compile(
            "([^/:]+)/(?:value|doubleValue|stringValue|startTime|endTime|sensorID|procedure|observedProperty|foiID)");

    private EventNames() {}

    static void check(Element element, Match.Names names, Consumer<Diagnostic> warnings) {
        Matcher path = PATH.matcher(
                element.name().matches("ValueReference|PropertyName|UserParameterValue")
                        ? element.text()
                        : element.attribute("propertyName").orElse(""));
        boolean one = names.first().equals(names.second());
        if (path.matches()
                && !path.group(1).equals(names.first())
                && !path.group(1).equals(names.second())
                && !(one && path.group(1).equals(Match.INPUT))) {
            warnings.accept(Diagnostic.warning(
                    element.position(),
                    "unknown-event",
                    "there is no event " + Element.quote(path.group(1)) + " here, only " + Element.quote(names.first())
                            + (one ? "" : " and " + Element.quote(names.second()))));
        }
        element.children().forEach(child -> check(child, names, warnings));
    }
}
