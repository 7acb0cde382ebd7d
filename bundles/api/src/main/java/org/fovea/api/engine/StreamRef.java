package org.fovea.api.engine;

import org.fovea.api.model.Area;

/** A stream that a rule reads or writes. */
public sealed interface StreamRef {
    /** A node's measurement, with its number in the catalog. */
    record External(int stream, String node, String measurement) implements StreamRef {
        @Override
        public String toString() {
            return node + "?" + measurement;
        }
    }

    /**
     * A stream between rules of one topology.
     *
     * @param owner the node or set of nodes that it belongs to; empty if it has only a name
     */
    record Interim(Area owner, String name) implements StreamRef {
        @Override
        public String toString() {
            return owner.isEmpty() ? name : String.join("+", owner) + "." + name;
        }
    }
}
