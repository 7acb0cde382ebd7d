package org.fovea.api.events;

/** How a live message spells its events. Both have the fields time, node, measurement and value. */
public enum MessageFormat {
    /** Long CSV. Without a header, the columns are in the usual order. */
    CSV,
    /** JSON Lines, one object, or an array of objects. */
    JSON
}
