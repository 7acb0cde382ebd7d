package org.fovea.cluster.internal.link;

/** The work of a call hung, or kept failing. Trying again would not help. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    Fault(String reason) {
        super(reason);
    }
}
