package org.fovea.indication.internal;

import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.partition.PartRaised;
import org.fovea.api.partition.Partitioning;
import org.fovea.api.partition.SplitPhaseOne;
import org.fovea.api.processing.Budgets;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.Topology;
import org.fovea.api.topology.TopologyPlan;
import org.fovea.api.topology.TopologyState;

/** A template's phase 1 rules, of which any partition can be run here. */
final class SplitRules implements SplitPhaseOne {
    private final ScenarioTemplate template;
    private final TopologyPlan plan;
    private final Partitioning partitioning;

    SplitRules(ScenarioTemplate template, TopologyPlan plan, int partitions) {
        this.template = template;
        this.plan = plan;
        this.partitioning = new RuleGroups(plan).dealTo(partitions);
    }

    @Override
    public Partitioning partitioning() {
        return partitioning;
    }

    @Override
    public Part open(int partition, TopologyState state, Budgets budgets) {
        int[] ranks = partitioning.ranks(partition);
        IndicationCollector collector = new IndicationCollector(template, budgets, rank -> ranks[rank]);
        return new RunningPart(plan.resume(ranks, state, collector), collector);
    }

    private record RunningPart(Topology topology, IndicationCollector collector) implements Part {
        @Override
        public PartRaised advance(EventBatch batch, long watermark, Workers workers) {
            topology.advance(batch, watermark, workers);
            return collector.drain();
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
}
