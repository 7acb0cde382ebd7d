package org.fovea.api.processing;

import java.util.List;
import org.fovea.api.source.SourcePosition;

/**
 * What happened within an iteration, as text for people.
 *
 * @param rules in the order in which the builder made them
 */
public record IterationTrace(List<Rule> rules, List<Change> changes) {
    /**
     * One generated rule.
     *
     * @param statement where its template stands
     * @param streams what it reads and publishes
     * @param firings the first few of its {@code firingCount} firings
     */
    public record Rule(
            SourcePosition statement,
            String engine,
            String text,
            String streams,
            int firingCount,
            List<Firing> firings) {}

    /** A firing with the rule's bound variables. */
    public record Firing(long time, String variables) {}

    /** A variable that one step of the iteration set to a new value. */
    public record Change(String step, String variable, String value) {}
}
