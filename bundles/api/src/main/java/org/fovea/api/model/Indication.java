package org.fovea.api.model;

/**
 * A hint at a situation, raised in phase 1.
 *
 * @param raisedAt the rule's time, which decides when it is classified and whether it is a duplicate
 * @param indicatedAt the time that the rule named, which templates and logs see
 */
public record Indication(Area nodes, long raisedAt, long indicatedAt) {
    public Area getNodes() {
        return nodes.copy();
    }

    /** The indicated time in seconds. */
    public Number getTime() {
        return Times.seconds(indicatedAt);
    }
}
