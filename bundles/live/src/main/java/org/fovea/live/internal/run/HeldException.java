package org.fovea.live.internal.run;

import org.fovea.api.source.InputException;

/** A template or program that was running cannot be resumed. Going on without it would change the results, so nothing goes on. */
final class HeldException extends RuntimeException {
    private static final long serialVersionUID = 1;

    HeldException(InputException cause) {
        this("a template or program can run again, or is removed", cause);
    }

    HeldException(String until, InputException cause) {
        super("processing waits until " + until + ": " + cause.summary(), cause);
    }
}
