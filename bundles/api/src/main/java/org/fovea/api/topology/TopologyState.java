package org.fovea.api.topology;

import java.util.List;
import org.fovea.api.engine.HeldEvent;

/**
 * A phase 1 topology between two calls, as plain data that names no engine and no stream number.
 *
 * @param position everything before this time has fired
 * @param rules every instance, in firing order
 */
public record TopologyState(long position, List<Rule> rules) {
    /**
     * One instance of a rule.
     *
     * @param key tells it from the others by its statement, streams and arguments, so that it can be found again
     *     in a topology that was built from other knowledge
     * @param start where its clock started
     * @param stopped whether it exceeded its firing budget
     * @param held in the order in which it took them
     */
    public record Rule(long key, long start, boolean stopped, List<HeldEvent> held) {}
}
