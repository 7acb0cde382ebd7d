package org.fovea.api.source;

/**
 * Ends a template's code because its thread was interrupted. It is an Error so that nothing takes it for a fault of the
 * template, which would go into the results. The thread stays interrupted, and what it was running can only be closed.
 */
public final class Interruption extends Error {
    private static final long serialVersionUID = 1;

    public Interruption() {
        super("the template was interrupted");
    }

    public static boolean isPending() {
        return Thread.currentThread().isInterrupted();
    }

    /** For loops that may run long, also in function libraries. */
    public static void check() {
        if (isPending()) {
            throw new Interruption();
        }
    }

    /** Throws an interruption that a library has wrapped, or that ended a blocking call. */
    public static void passOn(Throwable thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof Interruption || cause instanceof InterruptedException) {
                Thread.currentThread().interrupt();
                throw new Interruption();
            }
        }
    }
}
