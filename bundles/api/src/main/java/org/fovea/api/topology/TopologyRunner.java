package org.fovea.api.topology;

import java.util.List;
import org.fovea.api.template.RuleInstance;

/** Service: runs what a builder made, on whichever engines took the rules. Any thread. */
public interface TopologyRunner {
    /** Starts with empty windows and the clock at {@code start}. Throws a TemplateException if the streams form a cycle. */
    Topology start(List<RuleInstance> rules, long start, TopologyHost host);

    /** Goes on where a phase 1 topology stopped. Instances that the state lacks start empty at its position. */
    Topology resume(List<RuleInstance> rules, TopologyState state, TopologyHost host);

    /** Puts phase 1 rules in order, so that parts of them can run. Throws a TemplateException for a cycle. */
    TopologyPlan plan(List<RuleInstance> rules);
}
