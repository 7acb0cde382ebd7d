package org.fovea.cluster.internal.indication;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.fovea.api.partition.PartRaised;
import org.fovea.api.processing.Budgets;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyState;
import org.fovea.cluster.internal.Node;
import org.fovea.cluster.internal.link.Call;
import org.fovea.cluster.internal.template.Blueprint;
import org.jspecify.annotations.Nullable;

/** One partition on its node, with all that is needed to build it there again. One thread. */
final class RemotePartition {
    private final Node node;
    private final ScenarioTemplate template;
    private final int number;
    private final Budgets budgets;
    private final String session;
    private final List<Order.Step> history = new ArrayList<>();

    /** Those of the history, oldest first. Holding them keeps their files on offer. */
    private final Set<Blueprint> blueprints = new LinkedHashSet<>();

    private TopologyState checkpoint;
    private long sequence;
    private @Nullable Pending pending;

    private record Pending(Order order, Call call) {}

    RemotePartition(Node node, ScenarioTemplate template, int number, TopologyState state, Budgets budgets) {
        this.node = node;
        this.template = template;
        this.number = number;
        this.budgets = budgets;
        this.session = node.calls().newId();
        this.checkpoint = state;
    }

    int number() {
        return number;
    }

    TopologyState checkpoint() {
        return checkpoint;
    }

    /** Returns at once. */
    void order(Blueprint blueprint, Order.@Nullable Step step, boolean snapshot) {
        blueprints.add(blueprint);
        sequence++;
        send(sequence == 1, step, snapshot);
    }

    private Pending send(boolean restore, Order.@Nullable Step step, boolean snapshot) {
        Order.Restoring restoring = restore
                ? new Order.Restoring(
                        blueprints.iterator().next().hash(), node.settings().partitions(), budgets, checkpoint, history)
                : null;
        Order order = new Order(session, sequence, restoring, step, snapshot);
        pending = new Pending(order, node.calls().call(Order.topic(number), Order.FORMAT.write(order)));
        return pending;
    }

    PartRaised await() {
        Pending sent = Objects.requireNonNull(pending);
        Order.Step step = sent.order().step();
        Order.Report report = Order.Report.FORMAT.read(sent.call().awaitWorkOf(template));
        while (report.lost()) {
            report = Order.Report.FORMAT.read(
                    send(true, step, sent.order().snapshot()).call().awaitWorkOf(template));
        }
        pending = null;
        if (report.state() != null) {
            checkpoint = report.state();
            history.clear();
            blueprints.clear();
        } else if (step != null) {
            history.add(step);
        }
        return report.raised();
    }

    void close() {
        if (pending != null) {
            pending.call().cancel();
        }
        if (sequence > 0) {
            node.calls()
                    .tell(Order.topic(number), Order.FORMAT.write(new Order(session, ++sequence, null, null, false)));
        }
    }
}
