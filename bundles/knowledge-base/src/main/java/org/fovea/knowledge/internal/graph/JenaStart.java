package org.fovea.knowledge.internal.graph;

import org.apache.jena.sys.JenaSystem;

/** Jena's classes initialise each other in cycles, which is safe only on one thread and from this entry. */
public final class JenaStart {
    private JenaStart() {}

    /** Comes before any other use of Jena. Any thread. */
    public static synchronized void ensure() {
        JenaSystem.init();
    }
}
