package org.fovea.knowledge.internal.remote;

import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** Why a server could not be read. It has no cause and quotes no library, since their messages repeat request headers. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What to make of a failure. */
    enum Kind {
        /** Worth another try. */
        AWAY("server-away"),
        /** Nothing at this URL answers queries. */
        NO_SERVICE("no-dataset"),
        LOGIN("server-login"),
        TOO_LARGE("dataset-too-large"),
        EMPTY("dataset-empty"),
        REFUSED("server-refused"),
        INTERRUPTED("interrupted");

        private final String code;

        Kind(String code) {
            this.code = code;
        }
    }

    private final Kind kind;
    private final @Nullable String remedy;

    Failure(Kind kind, String problem, @Nullable String remedy) {
        super(problem);
        this.kind = kind;
        this.remedy = remedy;
    }

    static Failure cutShort() {
        return new Failure(
                Kind.AWAY,
                "the server's answer is damaged or cut short",
                "if the server limits the time of a query, lower pageSize");
    }

    /** Leaves the thread interrupted. */
    static Failure interrupted() {
        Thread.currentThread().interrupt();
        return new Failure(Kind.INTERRUPTED, "reading was interrupted", null);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    InputException report(String dataset, int attempts) {
        String problem = getMessage() + (attempts > 1 ? " (tried " + attempts + " times)" : "");
        return new InputException(
                Diagnostic.error(SourcePosition.of(dataset), kind.code, problem).suggest(remedy));
    }
}
