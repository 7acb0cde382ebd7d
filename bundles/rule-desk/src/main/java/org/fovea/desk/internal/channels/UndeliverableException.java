package org.fovea.desk.internal.channels;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** This one action can never be delivered, and must not hold up those behind it. */
public final class UndeliverableException extends IOException {
    private static final long serialVersionUID = 1;

    public UndeliverableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
