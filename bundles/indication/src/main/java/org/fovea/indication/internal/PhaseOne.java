package org.fovea.indication.internal;

import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.topology.Topology;
import org.fovea.api.topology.TopologyState;

/** A running topology, and what it has raised since it was last asked. */
final class PhaseOne implements IndicationProcessing {
    private final Topology topology;
    private final IndicationCollector collector;

    PhaseOne(Topology topology, IndicationCollector collector) {
        this.topology = topology;
        this.collector = collector;
    }

    @Override
    public Raised advance(EventBatch batch, long watermark, Workers workers) {
        topology.advance(batch, watermark, workers);
        return collector.drain().inOrder();
    }

    @Override
    public TopologyState snapshot() {
        return topology.snapshot();
    }

    @Override
    public void close() {
        topology.close();
    }
}
