package org.fovea.cluster.internal.link;

import java.time.Duration;

/** The bridge's threads. None keeps the process alive, or pins the class loader of whoever started it. */
final class Threads {
    private static final Duration STOP_WAIT = Duration.ofSeconds(5);

    private Threads() {}

    static Thread create(String job, Runnable work) {
        Thread thread = new Thread(work, "fovea-cluster-" + job);
        thread.setDaemon(true);
        thread.setContextClassLoader(Threads.class.getClassLoader());
        return thread;
    }

    static Thread start(String job, Runnable work) {
        Thread thread = create(job, work);
        thread.start();
        return thread;
    }

    static void join(Thread thread) {
        try {
            thread.join(STOP_WAIT.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
