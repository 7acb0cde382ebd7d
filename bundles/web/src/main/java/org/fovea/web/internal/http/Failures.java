package org.fovea.web.internal.http;

import org.fovea.api.http.RequestException;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever a route throws into an answer. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    public static Json describe(Diagnostic diagnostic) {
        SourcePosition position = diagnostic.position();
        return new Json()
                .with("severity", diagnostic.severity())
                .with("position", position.toString())
                .with("file", position.file())
                .with("line", position.line() == 0 ? null : position.line())
                .with("column", position.line() == 0 ? null : Math.max(position.column(), 1))
                .with("code", diagnostic.code())
                .with("message", diagnostic.message())
                .with("hint", diagnostic.suggestion());
    }

    static Reply reply(String request, RuntimeException failure) {
        if (failure instanceof Problem problem) {
            return problem.reply();
        }
        if (failure instanceof RequestException refused) {
            Json body = new Problem(
                            refused.status(), refused.code(), String.valueOf(refused.getMessage()), refused.hint())
                    .json();
            refused.details().forEach(body::with);
            return Reply.json(refused.status(), body);
        }
        if (failure instanceof InputException input) {
            return refusal(input);
        }
        if (failure instanceof UnavailableException unavailable) {
            String message = String.valueOf(unavailable.getMessage());
            return (switch (unavailable.why()) {
                        case BUSY -> Problem.tryAgain(503, "busy", message, 1);
                        case AWAY -> Problem.tryAgain(503, "unavailable", message, 1);
                        case NO_SPACE ->
                            new Problem(507, "no-space", message, "free space on the server's disk, then send it again")
                                    .header("Retry-After", "10");
                    })
                    .reply();
        }
        LOG.error("{} failed", request, failure);
        return new Problem(500, "internal-error", "the server failed", "its log has the cause").reply();
    }

    private static Reply refusal(InputException input) {
        Problem problem = new Problem(
                400,
                "invalid-input",
                String.valueOf(input.getMessage()),
                "nothing was changed; mend it and send it again");
        return Reply.json(
                400,
                problem.json()
                        .with(
                                "diagnostics",
                                input.diagnostics().stream()
                                        .map(Failures::describe)
                                        .toList()));
    }
}
