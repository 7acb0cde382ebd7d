package org.fovea.eml.internal.service;

import org.fovea.eml.internal.engine.Allowance;

/** What the subscriptions of one account may use in sum. */
final class Quota {
    /** The characters of its {@code Subscribe} requests, which bound its patterns and guards. */
    static final int MAX_SIZE = 4_000_000;

    /** The characters of the messages that one request may cause. */
    static final int MAX_WRITTEN = 64_000_000;

    private static final int MAX_HELD = 500_000;
    private static final int RESULTS_PER_REQUEST = 1_000_000;
    private static final int RESULTS_PER_EVENT = 10_000;

    private final Allowance allowance = new Allowance(MAX_HELD);
    private long written;

    Allowance allowance() {
        return allowance;
    }

    void beginRequest() {
        written = 0;
        allowance.allowResults(RESULTS_PER_REQUEST);
    }

    void beginEvent() {
        allowance.allowResults(Math.min(RESULTS_PER_REQUEST, allowance.results()) + RESULTS_PER_EVENT);
    }

    void countWritten(String message) {
        written += message.length();
    }

    boolean mayWrite() {
        return written <= MAX_WRITTEN;
    }
}
