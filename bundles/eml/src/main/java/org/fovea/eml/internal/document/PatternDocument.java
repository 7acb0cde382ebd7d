package org.fovea.eml.internal.document;

import java.util.List;
import org.fovea.api.source.Diagnostic;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.filter.Problems;
import org.fovea.eml.internal.model.Network;
import org.jspecify.annotations.Nullable;

/**
 * A document that is ready to run.
 *
 * @param gates what decides whether an event reaches the patterns
 * @param passesMessages whether it has no filter on events, so that all events of a message pass together
 */
public record PatternDocument(
        Network network,
        List<Gate> gates,
        boolean passesMessages,
        @Nullable VirtualSensor sensor,
        List<Diagnostic> warnings) {
    /** A subscription's filter. */
    @FunctionalInterface
    public interface Gate {
        boolean admits(Event event, long time, Problems problems);
    }

    public boolean admits(Event event, long time, Problems problems) {
        for (Gate gate : gates) {
            if (!gate.admits(event, time, problems)) {
                return false;
            }
        }
        return true;
    }
}
