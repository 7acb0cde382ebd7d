package org.fovea.drools.internal.session;

import java.util.ArrayList;
import java.util.List;
import org.fovea.api.model.MeasurementEvent;

/**
 * What a rule reads from one of its streams.
 *
 * @param types the types of its patterns on that stream
 */
public record Slot(List<Class<?>> types) {
    /** The facts that stand for an event: itself, what it carries, both, or none that any pattern could match. */
    List<Object> facts(MeasurementEvent event) {
        List<Object> facts = new ArrayList<>(2);
        if (types.contains(MeasurementEvent.class)) {
            facts.add(event);
            if (types.size() == 1) {
                return facts;
            }
        }
        contents(event).stream().filter(this::matches).findFirst().ifPresent(facts::add);
        return facts;
    }

    private boolean matches(Object fact) {
        return types.stream().anyMatch(type -> type.isInstance(fact));
    }

    /** What the event carries, in each type that loses nothing, so that {@code Double()} reads a published count. */
    private static List<Object> contents(MeasurementEvent event) {
        List<Object> contents = new ArrayList<>();
        Object payload = event.payload();
        if (payload != null) {
            contents.add(payload);
        }
        if (payload == null || payload instanceof Number) {
            double value = payload instanceof Number number ? number.doubleValue() : event.getValue();
            contents.add(value);
            if (value == (double) (long) value) {
                contents.add((long) value);
            }
            if (value == (int) value) {
                contents.add((int) value);
            }
        }
        return contents;
    }
}
