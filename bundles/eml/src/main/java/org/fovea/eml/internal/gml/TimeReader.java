package org.fovea.eml.internal.gml;

import java.util.List;
import org.fovea.api.source.InputException;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.IsoTime;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;

/** Reads {@code TimeInstant} and {@code TimePeriod}. */
public final class TimeReader {
    private TimeReader() {}

    public static boolean isTime(Element element) {
        return element.is(Namespace.GML, "TimeInstant") || element.is(Namespace.GML, "TimePeriod");
    }

    public static Interval read(Element element) {
        if (!isTime(element)) {
            throw element.unsupported(List.of("TimeInstant", "TimePeriod"));
        }
        if (element.name().equals("TimeInstant")) {
            Element position = element.required("timePosition");
            if (position.text().isEmpty()
                    || position.attribute("indeterminatePosition").isPresent()) {
                throw position.error("bad-time", "an instant needs a definite time");
            }
            return Interval.at(position(position));
        }
        Interval period = new Interval(end(element, "begin", Long.MIN_VALUE), end(element, "end", Long.MAX_VALUE));
        if (period.start() > period.end()) {
            throw element.error("bad-time", element.written() + " ends before it begins");
        }
        return period;
    }

    private static long end(Element period, String name, long open) {
        Element position = period.optional(name + "Position").orElseGet(() -> {
            Element nested = period.required(name);
            return nested.target().orElseThrow(() -> notInline(nested)).required("timePosition");
        });
        String indeterminate = position.attribute("indeterminatePosition").orElse("");
        if (indeterminate.equals("unknown")
                || (indeterminate.isEmpty() && position.text().matches("(unknown)?"))) {
            return open;
        }
        if (!indeterminate.isEmpty()) {
            throw position.error(
                    "unsupported-construct",
                    "indeterminatePosition " + Element.quote(indeterminate) + " is not supported");
        }
        return position(position);
    }

    /** A year or a month stands for its first instant. */
    private static long position(Element position) {
        String text = position.text();
        return instant(position, text.matches("\\d{4}(-\\d\\d)?") ? (text + "-01-01").substring(0, 10) : text);
    }

    public static long instant(Element at, String text) {
        Long time = IsoTime.parse(text);
        if (time == null) {
            throw at.error("bad-time", Element.quote(text) + " is not a time such as 2024-01-31T12:00:00Z");
        }
        return time;
    }

    /** For a property that is empty, or links to another document. */
    public static InputException notInline(Element property) {
        return property.link()
                .map(link -> property.error(
                        "unsupported-construct",
                        property.written() + " links to " + Element.quote(link) + ", and links are not followed"))
                .orElseGet(() -> property.error("wrong-content", property.written() + " is empty"));
    }
}
