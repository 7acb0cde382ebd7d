package org.fovea.cluster.internal.link;

/** This node cannot answer a call now, through no fault of the call. The caller tries again. */
public final class Inability extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Inability(String reason) {
        super(reason);
    }
}
