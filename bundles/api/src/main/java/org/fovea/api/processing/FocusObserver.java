package org.fovea.api.processing;

import org.fovea.api.events.EventBatch;
import org.fovea.api.model.TimeFrame;

/** Sees the events that phase 3 is given. Called by several threads at once, in no fixed order within a round. */
public interface FocusObserver {
    /** One iteration gets these events: all that its focus area has within the span, which includes the look-back. */
    void examined(TimeFrame span, EventBatch events);
}
