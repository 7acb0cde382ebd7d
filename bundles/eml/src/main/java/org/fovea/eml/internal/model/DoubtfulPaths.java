package org.fovea.eml.internal.model;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Spelling;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.jspecify.annotations.Nullable;

/** Finds paths with a misspelt event or standard property. They are legal, but would be missing without a word. */
public final class DoubtfulPaths {
    private static final List<String> STANDARD = List.of(
            "doubleValue",
            "stringValue",
            "startTime",
            "endTime",
            "sensorID",
            "procedure",
            "observedProperty",
            "foiID",
            "VIEW_COUNT");

    private DoubtfulPaths() {}

    /** For a pattern or a filter, and all within it. */
    public static void check(Element element, Match.Names names, Consumer<Diagnostic> warnings) {
        boolean isPath = element.name().matches("ValueReference|PropertyName|UserParameterValue")
                || element.is(Namespace.EML, "name");
        String path =
                isPath ? element.text() : element.attribute("propertyName").orElse("");
        boolean one = names.first().equals(names.second());
        String property = Stream.of(names.first(), names.second(), one ? Match.INPUT : names.first())
                .filter(name -> path.startsWith(name + "/"))
                .map(name -> path.substring(name.length() + 1))
                .findFirst()
                .orElse(path);
        String[] steps = property.split("/", -1);
        if (steps.length == 2
                && property.equals(path)
                && !steps[0].contains(":")
                && (STANDARD.contains(steps[1]) || steps[1].equals("value"))) {
            warnings.accept(Diagnostic.warning(
                    element.position(),
                    "unknown-event",
                    "there is no event " + Element.quote(steps[0]) + " here, only " + Element.quote(names.first())
                            + (one ? "" : " and " + Element.quote(names.second()))));
        } else if (steps.length == 1 && !STANDARD.contains(property) && !property.contains(":")) {
            String hint = hint(property);
            if (hint != null) {
                warnings.accept(Diagnostic.warning(
                                element.position(),
                                "unknown-property",
                                Element.quote(property) + " is no standard property, so events may lack it")
                        .suggest(hint));
            }
        }
        element.children().forEach(child -> check(child, names, warnings));
    }

    private static @Nullable String hint(String property) {
        return STANDARD.contains(property.substring(property.lastIndexOf('.') + 1))
                ? "the steps of a path have a / between them"
                : Spelling.didYouMean(property, STANDARD);
    }
}
