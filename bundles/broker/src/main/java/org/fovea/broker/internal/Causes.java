package org.fovea.broker.internal;

import java.util.Objects;

/** Words a failure for a person. */
final class Causes {
    private Causes() {}

    /** The innermost message, which is the one that says what happened. */
    static String root(Throwable failure) {
        String message = failure.getClass().getSimpleName();
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            message = Objects.requireNonNullElse(cause.getMessage(), message);
        }
        return message;
    }
}
