package org.fovea.api.live;

/** The runtime cannot do this now. Nothing was changed, and the same call may succeed later. */
public final class UnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Cause why;

    public UnavailableException(Cause why, String message) {
        super(message);
        this.why = why;
    }

    public Cause why() {
        return why;
    }

    /** What is in the way. */
    public enum Cause {
        /** Processing is too far behind. */
        BUSY,
        /** The store cannot be written, usually since the disk is full. */
        NO_SPACE,
        /** A component is away, or the runtime is stopping. */
        AWAY
    }
}
