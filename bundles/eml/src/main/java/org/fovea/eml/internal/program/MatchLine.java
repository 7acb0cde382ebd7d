package org.fovea.eml.internal.program;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.model.Times;
import org.fovea.eml.internal.engine.Output;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.value.Nil;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Values;
import org.jspecify.annotations.Nullable;

/** A result as a line of matches.jsonl. */
public final class MatchLine {
    /** Causes are shared, so written out as a tree they could be far more than are stored. */
    private static final int MAX_INDIRECT_CAUSES = 1000;

    private static final int LONG_DIGITS = 15;

    private int budget = MAX_INDIRECT_CAUSES;

    private MatchLine() {}

    /** The event is the output's own, or the observation that a virtual sensor makes of it. */
    public static Map<String, @Nullable Object> of(Output output, Event event, @Nullable Object value) {
        Map<String, @Nullable Object> line = new LinkedHashMap<>();
        line.put("output", output.name());
        describe(event, value, line);
        line.put("pattern", output.pattern());
        Map<String, @Nullable Object> properties = new LinkedHashMap<>();
        event.properties().forEach((name, property) -> properties.put(name, plain(property)));
        properties.keySet().removeAll(line.keySet());
        if (!properties.isEmpty()) {
            line.put("properties", properties);
        }
        line.put("causes", new MatchLine().causes(event));
        return line;
    }

    private List<Object> causes(Event event) {
        List<Object> causes = new ArrayList<>();
        for (Event cause : event.causes()) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("time", Times.seconds(cause.time().end()));
            describe(cause, cause.property(Event.VALUE), fields);
            if (!cause.causes().isEmpty() && cause.causes().size() <= budget) {
                budget -= cause.causes().size();
                fields.put("causes", causes(cause));
            }
            causes.add(fields);
        }
        return causes;
    }

    private static void describe(Event event, @Nullable Object value, Map<String, @Nullable Object> fields) {
        fields.put(Event.VALUE, plain(value));
        if (unit(value) != null) {
            fields.put("unit", unit(value));
        }
        if (event.time().start() != event.time().end()) {
            fields.put("start", Times.seconds(event.time().start()));
        }
        for (String name : List.of(
                Event.REPORTED_VALUE, Event.REPORTED_UNIT, Event.SENSOR, Event.OBSERVED_PROPERTY, Event.FEATURE)) {
            if (event.property(name) != null) {
                fields.put(name, plain(event.property(name)));
            }
        }
        if (!event.node().isEmpty() && !event.node().equals(event.text(Event.SENSOR))) {
            fields.put("node", event.node());
        }
    }

    /** A number, a truth or a text. Times are seconds. */
    static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Quantity quantity) {
            BigDecimal amount = quantity.inSeconds().amount();
            if (amount.scale() <= 0 && amount.precision() - amount.scale() <= LONG_DIGITS) {
                return amount.longValue();
            }
            return amount.doubleValue();
        }
        return value == null || value instanceof Nil ? null : value instanceof Boolean ? value : Values.text(value);
    }

    /** That of a number, or the reference system of a geometry. */
    static @Nullable String unit(@Nullable Object value) {
        String unit = value instanceof Quantity quantity
                ? quantity.inSeconds().dimension()
                : value instanceof Place place ? place.system() : "";
        return unit.isEmpty() ? null : unit;
    }
}
