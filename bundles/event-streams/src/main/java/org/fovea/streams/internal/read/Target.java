package org.fovea.streams.internal.read;

import org.fovea.api.events.Event;
import org.fovea.api.knowledge.StreamCatalog;
import org.jspecify.annotations.Nullable;

/**
 * Where the values of a column or a row go.
 *
 * @param stream {@link StreamCatalog#NONE} if the knowledge does not declare it
 * @param node as the file names it
 * @param isTaken whether it is declared, or a program asks for it
 */
public record Target(int stream, String node, Findings.Kind kind, boolean isTaken) {
    /** One of its readings, under its names. */
    public Event event(long time, double value, @Nullable Object payload) {
        return Event.of(kind.name, node, time, value, payload);
    }

    public boolean isDeclared() {
        return stream != StreamCatalog.NONE;
    }

    String name() {
        return kind.name.isEmpty() ? node : node + "?" + kind.name;
    }
}
