package org.fovea.simulator.internal;

import java.time.Duration;

/** When readings are taken, in Unix milliseconds. */
record Timeline(long start, long interval, long steps) {
    private static final long START = 1_700_000_000_000L;

    static Timeline of(String duration, String interval) {
        long span = Check.duration("--duration", duration);
        long step = Check.duration("--interval", interval);
        if (span < 2 * step) {
            throw Check.refusal("--duration", "must hold at least two readings at an --interval of " + interval);
        }
        return new Timeline(START, step, (span + step - 1) / step);
    }

    /** The same from the next start of a day in UTC. */
    Timeline fromMidnight() {
        long day = Duration.ofDays(1).toMillis();
        return new Timeline((start / day + 1) * day, interval, steps);
    }

    long time(long step) {
        return start + step * interval;
    }

    /** The time of the reading that comes this share of the way through. */
    long at(double share) {
        return time((long) (share * steps));
    }

    long end() {
        return time(steps);
    }
}
