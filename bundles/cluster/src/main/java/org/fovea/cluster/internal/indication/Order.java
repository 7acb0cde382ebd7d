package org.fovea.cluster.internal.indication;

import java.util.List;
import org.fovea.api.events.EventBatch;
import org.fovea.api.partition.PartRaised;
import org.fovea.api.processing.Budgets;
import org.fovea.api.topology.TopologyState;
import org.fovea.cluster.internal.link.Address;
import org.fovea.wire.ValueFormat;
import org.jspecify.annotations.Nullable;

/**
 * What a coordinator asks of one partition. With no step and no snapshot, it ends the session.
 *
 * @param session one run of one template's phase 1
 * @param sequence counts the session's orders
 * @param restoring present if the node is to build the partition first
 */
record Order(
        String session,
        long sequence,
        @Nullable Restoring restoring,
        @Nullable Step step,
        boolean snapshot) {
    static final ValueFormat<Order> FORMAT = ValueFormat.of(Order.class);

    /** Counted from 0. */
    static Address topic(int partition) {
        return Address.topic(
                "events." + (partition + 1), "phase 1", "the indication node of partition " + (partition + 1));
    }

    boolean isEnd() {
        return step == null && !snapshot;
    }

    /** The partition's events up to a watermark. */
    record Step(String blueprint, EventBatch events, long watermark) {}

    /** A checkpoint, and the history since then, whose indications have been told already. */
    record Restoring(String blueprint, int partitions, Budgets budgets, TopologyState state, List<Step> history) {}

    /** What a node answers. */
    record Report(boolean lost, PartRaised raised, @Nullable TopologyState state) {
        static final ValueFormat<Report> FORMAT = ValueFormat.of(Report.class);

        /** It does not have the session at the order before. */
        static final Report LOST = new Report(true, PartRaised.NOTHING, null);
    }
}
