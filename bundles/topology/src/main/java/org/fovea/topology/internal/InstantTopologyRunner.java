package org.fovea.topology.internal;

import java.util.List;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.topology.Topology;
import org.fovea.api.topology.TopologyHost;
import org.fovea.api.topology.TopologyPlan;
import org.fovea.api.topology.TopologyRunner;
import org.fovea.api.topology.TopologyState;
import org.osgi.service.component.annotations.Component;

/** Starts topologies that go through time one instant after another. */
@Component
public final class InstantTopologyRunner implements TopologyRunner {
    @Override
    public Topology start(List<RuleInstance> rules, long start, TopologyHost host) {
        return resume(rules, new TopologyState(start, List.of()), host);
    }

    @Override
    public Topology resume(List<RuleInstance> rules, TopologyState state, TopologyHost host) {
        List<RuleInstance> ordered = FiringOrder.of(rules);
        return new RunningTopology(ordered, new RuleKeys(ordered), state, host);
    }

    @Override
    public TopologyPlan plan(List<RuleInstance> rules) {
        return new OrderedRules(FiringOrder.of(rules));
    }
}
