package org.fovea.streams.internal.text;

import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** A fault that spoils one row only, so that reading could go on. Carries no stack trace, as there can be millions. */
public final class BadRow extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    public BadRow(SourcePosition position, String code, String message, @Nullable String remedy) {
        this(Diagnostic.error(position, code, message).suggest(remedy));
    }

    BadRow(Diagnostic diagnostic) {
        super(diagnostic.message(), null, false, false);
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
