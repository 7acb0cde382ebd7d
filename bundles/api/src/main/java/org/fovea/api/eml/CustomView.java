package org.fovea.api.eml;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A sliding view that decides what it holds whenever an event comes. */
@FunctionalInterface
public interface CustomView {
    /**
     * The events to hold from now on. The select functions run if the arrival is among them.
     *
     * @param held oldest first
     */
    List<PatternEvent> update(List<PatternEvent> held, PatternEvent arrival);

    /** How long after its arrival an event leaves in any case. */
    default Optional<Duration> horizon() {
        return Optional.empty();
    }
}
