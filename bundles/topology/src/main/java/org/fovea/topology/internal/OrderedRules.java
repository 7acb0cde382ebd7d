package org.fovea.topology.internal;

import java.util.Arrays;
import java.util.List;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.topology.Topology;
import org.fovea.api.topology.TopologyHost;
import org.fovea.api.topology.TopologyPlan;
import org.fovea.api.topology.TopologyState;

/** Rules in firing order, with the keys that they have as a whole. */
final class OrderedRules implements TopologyPlan {
    private final List<RuleInstance> rules;
    private final long[] keys;

    OrderedRules(List<RuleInstance> rules) {
        this.rules = rules;
        this.keys = new RuleKeys(rules).distinct();
    }

    @Override
    public List<RuleInstance> rules() {
        return rules;
    }

    @Override
    public long key(int rank) {
        return keys[rank];
    }

    @Override
    public Topology resume(int[] ranks, TopologyState state, TopologyHost host) {
        return new RunningTopology(
                Arrays.stream(ranks).mapToObj(rules::get).toList(),
                new RuleKeys(Arrays.stream(ranks).mapToLong(this::key).toArray()),
                state,
                host);
    }
}
