package org.fovea.player.internal;

/**
 * When recorded times are due.
 *
 * @param clock the moment at which {@code time} is due
 */
record Pace(long clock, long time, double speed) {
    /** The milliseconds from now until a recorded time is due; not above 0 if it is. */
    long until(long recorded, long now) {
        return Double.isInfinite(speed) ? 0 : (long) Math.ceil((recorded - time) / speed) - (now - clock);
    }
}
