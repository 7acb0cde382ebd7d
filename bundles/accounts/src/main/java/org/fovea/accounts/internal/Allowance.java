package org.fovea.accounts.internal;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Lets something happen a number of times at once, and from then on at a steady pace. Any thread. */
final class Allowance {
    private final long interval;
    private final long capacity;
    private final LongSupplier nanos;
    /** When all that was spent will have come back. */
    private long fullAt;

    Allowance(int burst, Duration interval, LongSupplier nanos) {
        this.interval = interval.toNanos();
        this.capacity = (burst - 1) * this.interval;
        this.nanos = nanos;
        this.fullAt = nanos.getAsLong();
    }

    synchronized boolean isUsedUp() {
        return fullAt - nanos.getAsLong() > capacity;
    }

    synchronized void spend() {
        long now = nanos.getAsLong();
        fullAt = now + Math.max(0, fullAt - now) + interval;
    }
}
