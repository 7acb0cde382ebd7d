package org.fovea.broker.internal;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Waits for what another thread or process brings about. */
public final class Eventually {
    public static final Duration PATIENCE = Duration.ofSeconds(60);

    private Eventually() {}

    /** Repeats assertions until they hold, and fails with their last word if they never do. */
    public static void eventually(Runnable assertions) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                assertions.run();
                return;
            } catch (AssertionError e) {
                if (System.nanoTime() - deadline > 0) {
                    throw e;
                }
                LockSupport.parkNanos(20_000_000);
            }
        }
    }
}
