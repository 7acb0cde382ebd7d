package org.fovea.flink.internal;

/** Starts the threads that serve a driver's pipes. */
final class Threads {
    private Threads() {}

    static Thread start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        // Inherited, it would pin the loader of whichever bundle caused this.
        thread.setContextClassLoader(Threads.class.getClassLoader());
        thread.start();
        return thread;
    }
}
