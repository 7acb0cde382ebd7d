package org.fovea.api.partition;

import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.processing.Budgets;
import org.fovea.api.topology.TopologyState;

/** The rules of phase 1, dealt out. It holds all of them, so let go of it once the parts are open. Any thread. */
public interface SplitPhaseOne {
    Partitioning partitioning();

    /**
     * Runs one partition, which may be empty.
     *
     * @param state of the whole or of any parts, from any number of partitions; one without rules starts afresh
     */
    Part open(int partition, TopologyState state, Budgets budgets);

    /** One partition at work. One thread. */
    interface Part extends AutoCloseable {
        /** Takes the sorted events from the last watermark to before this one. Other parts' events do no harm. */
        PartRaised advance(EventBatch batch, long watermark, Workers workers);

        /** Of its own rules. */
        TopologyState snapshot();

        @Override
        void close();
    }
}
