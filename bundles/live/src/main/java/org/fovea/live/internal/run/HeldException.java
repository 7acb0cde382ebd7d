package org.fovea.live.internal.run;

import org.fovea.api.program.Languages;
import org.fovea.api.source.InputException;

/** A template or program that was running cannot be resumed. Going on without it would change the results, so nothing goes on. */
final class HeldException extends RuntimeException {
    private static final long serialVersionUID = 1;

    HeldException(InputException cause) {
        super(
                "processing waits until a " + (isOfProgram(cause) ? "program" : "template")
                        + " can run again, or is removed: " + cause.summary(),
                cause);
    }

    HeldException(String until, InputException cause) {
        super("processing waits until " + until + ": " + cause.summary(), cause);
    }

    private static boolean isOfProgram(InputException cause) {
        return cause.diagnostics().get(0).code().equals(Languages.UNKNOWN);
    }
}
