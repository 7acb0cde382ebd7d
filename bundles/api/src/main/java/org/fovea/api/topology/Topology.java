package org.fovea.api.topology;

import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;

/** A running stream processing topology. One thread. */
public interface Topology extends AutoCloseable {
    /**
     * Fires everything that is due before {@code until}: by time, then in the builder's order, with readers of an
     * interim stream after its writers.
     *
     * @param batch sorted; all events from the last call's {@code until} to before this one's
     */
    void advance(EventBatch batch, long until, Workers workers);

    @Override
    void close();

    /** For phase 1, between two calls of {@link #advance}. */
    TopologyState snapshot();
}
