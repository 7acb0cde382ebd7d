package org.fovea.player.internal;

import org.jspecify.annotations.Nullable;

/**
 * How much of a recording the intake has taken.
 *
 * @param last the recorded time of the last event; null before the first
 */
record Position(@Nullable Long last, long played, long setAside) {
    static final Position START = new Position(null, 0, 0);
}
