package org.fovea.eml.internal.model;

import java.util.List;
import java.util.function.BiPredicate;
import org.fovea.eml.internal.event.Event;

/** What brings events to a pattern's guard. */
public sealed interface Trigger {
    default List<Reference> operands() {
        return List.of();
    }

    /** The events of one select function of a pattern. */
    record Reference(String pattern, int function) {}

    /** Events from outside. */
    record External(String input) implements Trigger {}

    /** Other patterns' events of one name, for a simple or a repetitive pattern. */
    record Internal(List<Reference> operands) implements Trigger {}

    /** The clock. */
    record Timer(Schedule schedule) implements Trigger {}

    /**
     * Two patterns' events.
     *
     * @param relation what a pair must meet
     * @param listening how long an event stays pending, in milliseconds; 0 for ever
     */
    record Complex(
            Pairing pairing, BiPredicate<Event, Event> relation, Reference first, Reference second, long listening)
            implements Trigger {
        @Override
        public List<Reference> operands() {
            return List.of(first, second);
        }
    }

    /** {@code CAUSE}, {@code PARALLEL} and custom operators pair as {@code AND} does. */
    enum Pairing {
        BEFORE,
        AND,
        OR,
        AND_NOT
    }
}
