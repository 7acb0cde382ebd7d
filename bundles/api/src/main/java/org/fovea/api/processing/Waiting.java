package org.fovea.api.processing;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Tells a watchdog that a thread waits for another process, so that the time is not held against a template. */
public final class Waiting {
    private static final Set<Thread> THREADS = ConcurrentHashMap.newKeySet();

    private Waiting() {}

    /** For the calling thread, until {@link #end}. Calls do not nest. */
    public static void begin() {
        THREADS.add(Thread.currentThread());
    }

    public static void end() {
        THREADS.remove(Thread.currentThread());
    }

    public static boolean holds(Thread thread) {
        return THREADS.contains(thread);
    }
}
