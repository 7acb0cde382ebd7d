package org.fovea.api.topology;

import java.util.List;
import org.fovea.api.template.RuleInstance;

/** The rules of a phase 1 topology before they run. Any thread. */
public interface TopologyPlan {
    /** In firing order. A rule's rank is its place here. */
    List<RuleInstance> rules();

    /** What a {@link TopologyState} calls a rule. */
    long key(int rank);

    /**
     * Runs some of the rules, as {@link TopologyRunner#resume} does all.
     *
     * @param ranks ascending, and with every writer of an interim stream that one of them reads
     */
    Topology resume(int[] ranks, TopologyState state, TopologyHost host);
}
