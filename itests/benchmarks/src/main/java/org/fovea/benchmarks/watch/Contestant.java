package org.fovea.benchmarks.watch;

import org.fovea.api.events.EventBatch;

/** Runs one rule on every stream, and adds what it finds to the hits that it was made with. */
public interface Contestant extends AutoCloseable {
    /** Turns events into the contestant's own form, which is not timed, and returns the work that is. */
    Runnable prepare(EventBatch events);

    @Override
    void close();
}
