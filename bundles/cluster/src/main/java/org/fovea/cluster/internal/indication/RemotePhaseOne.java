package org.fovea.cluster.internal.indication;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.partition.PartRaised;
import org.fovea.api.partition.Partitioning;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyState;
import org.fovea.cluster.internal.Node;
import org.fovea.cluster.internal.template.Blueprint;

/** Phase 1 of one template, with all its partitions in step. One thread. */
final class RemotePhaseOne implements IndicationProcessing {
    /** A checkpoint is taken after this much history, which bounds both its memory and the time to restore. */
    static final int MOST_STEPS = 2000;

    private static final long MOST_EVENTS = 1_000_000;
    private static final int EVENTS_PER_RULE = 20;

    private final Node node;
    private final ScenarioTemplate template;
    private final Partitioning partitioning;
    private final List<RemotePartition> partitions = new ArrayList<>();
    private final long mostEvents;
    private long position;
    private long events;
    private int steps;
    private boolean checkpointed;

    RemotePhaseOne(
            Node node, ScenarioTemplate template, Partitioning partitioning, TopologyState state, Budgets budgets) {
        this.node = node;
        this.template = template;
        this.partitioning = partitioning;
        this.position = state.position();
        List<TopologyState> states = partitioning.split(state);
        long rules = 0;
        for (int number = 0; number < partitioning.count(); number++) {
            int size = partitioning.ranks(number).length;
            rules += size;
            if (size > 0) {
                partitions.add(new RemotePartition(node, template, number, states.get(number), budgets));
            }
        }
        this.mostEvents = Math.max(MOST_EVENTS, EVENTS_PER_RULE * rules);
    }

    @Override
    public Raised advance(EventBatch batch, long watermark, Workers workers) {
        List<EventBatch> shares = partitioning.split(batch);
        Blueprint blueprint = node.blueprints().of(template);
        position = Math.max(position, watermark);
        events += batch.size();
        boolean checkpoint = ++steps >= MOST_STEPS || events >= mostEvents;
        partitions.forEach(partition -> partition.order(
                blueprint, new Order.Step(blueprint.hash(), shares.get(partition.number()), watermark), checkpoint));
        return PartRaised.merge(await(checkpoint));
    }

    @Override
    public TopologyState snapshot() {
        if (!checkpointed) {
            Blueprint blueprint = node.blueprints().of(template);
            partitions.forEach(partition -> partition.order(blueprint, null, true));
            await(true);
        }
        List<TopologyState> states =
                new ArrayList<>(Collections.nCopies(partitioning.count(), new TopologyState(position, List.of())));
        partitions.forEach(partition -> states.set(partition.number(), partition.checkpoint()));
        return partitioning.join(states);
    }

    private List<PartRaised> await(boolean checkpoint) {
        List<PartRaised> raised =
                partitions.stream().map(RemotePartition::await).toList();
        checkpointed = checkpoint;
        if (checkpoint) {
            events = 0;
            steps = 0;
        }
        return raised;
    }

    @Override
    public void close() {
        partitions.forEach(RemotePartition::close);
    }
}
