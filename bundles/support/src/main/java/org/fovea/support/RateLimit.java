package org.fovea.support;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/** Holds each account to a number of requests a second, and lets one second's worth come at once. Any thread. */
public final class RateLimit {
    private static final long SECOND = 1_000_000_000;

    private final int perSecond;
    private final LongSupplier nanos;
    /** For each account, when its requests so far would have been done at the allowed pace. */
    private final Map<String, Long> paidUntil = new HashMap<>();

    /** A rate of 0 is no limit. */
    public RateLimit(int perSecond, LongSupplier nanos) {
        this.perSecond = perSecond;
        this.nanos = nanos;
    }

    public int perSecond() {
        return perSecond;
    }

    /** Counts a request and returns zero; or else counts nothing, and returns how long until one would be admitted. */
    public synchronized Duration admit(String account) {
        if (perSecond == 0) {
            return Duration.ZERO;
        }
        long now = nanos.getAsLong();
        long debt = Math.max(0, paidUntil.getOrDefault(account, now) - now) + SECOND / perSecond;
        if (debt > SECOND) {
            return Duration.ofNanos(debt - SECOND);
        }
        paidUntil.put(account, now + debt);
        return Duration.ZERO;
    }
}
