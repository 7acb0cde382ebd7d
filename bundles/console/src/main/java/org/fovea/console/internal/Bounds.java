package org.fovea.console.internal;

import java.time.Duration;

/**
 * What work beside a running server may take.
 *
 * @param brief for a check or a query
 * @param events of a trial; the newest count
 * @param memory in bytes
 */
public record Bounds(Duration brief, Duration trial, int events, long memory) {
    private static final int MOST_EVENTS = 5_000_000;
    private static final int HEAP_BYTES_PER_EVENT = 1000;

    public static Bounds forHeap(long bytes) {
        return new Bounds(
                Duration.ofSeconds(15),
                Duration.ofMinutes(1),
                (int) Math.min(MOST_EVENTS, bytes / HEAP_BYTES_PER_EVENT),
                bytes / 4);
    }
}
