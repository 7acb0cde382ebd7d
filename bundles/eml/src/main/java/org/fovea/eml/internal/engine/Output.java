package org.fovea.eml.internal.engine;

import org.fovea.eml.internal.event.Event;
import org.jspecify.annotations.Nullable;

/**
 * A result that leaves the document.
 *
 * @param value what was selected, wherever in the event it went
 */
public record Output(
        String name, String pattern, Event event, @Nullable Object value) {}
