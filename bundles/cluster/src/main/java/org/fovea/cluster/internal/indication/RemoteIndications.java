package org.fovea.cluster.internal.indication;

import java.util.List;
import org.fovea.api.partition.IndicationSplitter;
import org.fovea.api.partition.Partitioning;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyState;
import org.fovea.cluster.internal.Node;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Gives phase 1 to the indication nodes. The rules are built here too, to find mistakes and to route the streams. */
@Component(property = {Node.REMOTE, Node.OUTRANKING})
public final class RemoteIndications implements IndicationManager {
    private final Node node;
    private final IndicationSplitter splitter;

    @Activate
    public RemoteIndications(
            @Reference(target = "(" + Node.DOES + "=send-indication)") Node node,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) IndicationSplitter splitter) {
        this.node = node;
        this.splitter = splitter;
    }

    @Override
    public IndicationProcessing start(ScenarioTemplate template, long start, Budgets budgets) {
        return resume(template, new TopologyState(start, List.of()), budgets);
    }

    @Override
    public IndicationProcessing resume(ScenarioTemplate template, TopologyState state, Budgets budgets) {
        Partitioning partitioning =
                splitter.split(template, node.settings().partitions()).partitioning();
        return new RemotePhaseOne(node, template, partitioning, state, budgets);
    }
}
