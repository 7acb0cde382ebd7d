package org.fovea.jms.internal.mapping;

/** A device's message, or a part of it, does not fit its rule. */
final class Misfit extends Exception {
    private static final long serialVersionUID = 1;

    Misfit(String reason) {
        super(reason, null, false, false);
    }
}
