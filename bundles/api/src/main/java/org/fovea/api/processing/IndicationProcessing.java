package org.fovea.api.processing;

import java.util.List;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Indication;
import org.fovea.api.results.Output;
import org.fovea.api.topology.TopologyState;

/** Phase 1 of one template. One thread. */
public interface IndicationProcessing extends AutoCloseable {
    /** Takes the sorted events from the last watermark to before this one, and says what the rules did meanwhile. */
    Raised advance(EventBatch batch, long watermark, Workers workers);

    TopologyState snapshot();

    @Override
    void close();

    /**
     * What phase 1 gave.
     *
     * @param indications by the rule's time, then in natural order of their nodes
     */
    record Raised(List<Indication> indications, List<Output.Problem> problems) {}
}
