package org.fovea.web.internal.http;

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

    synchronized void admit(String account) {
        if (perSecond == 0) {
            return;
        }
        long now = nanos.getAsLong();
        long debt = Math.max(0, paidUntil.getOrDefault(account, now) - now) + SECOND / perSecond;
        if (debt > SECOND) {
            throw Problem.tryAgain(
                    429, "rate-limit", account + " may make " + perSecond + " requests a second (rate.limit)", 1);
        }
        paidUntil.put(account, now + debt);
    }
}
