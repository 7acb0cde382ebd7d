package org.fovea.rules.model;

import java.util.List;
import java.util.Map;
import org.fovea.api.program.Operator;

/** An application at work. What it saves does not include the rules themselves. One thread at a time. */
public interface RunningApplication extends Operator {
    /**
     * Adds a rule, or swaps it for the one with its id. The state stays unless the pattern or its inputs change.
     *
     * @return why it is stopped; empty if it is consistent
     */
    List<Inconsistency> put(Rule rule);

    /** Drops a rule with its state and its internal entities. */
    void remove(String id);

    /** For each sense-and-respond rule, by id. */
    Map<String, Firings> firings();

    /** For each infrastructural rule, by id. */
    Map<String, Firings> infrastructureFirings();
}
