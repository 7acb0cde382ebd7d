package org.fovea.web.internal.http;

import java.util.Objects;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Words the errors that Jetty finds before any route like all others. */
public final class ProtocolErrors implements Request.Handler {
    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        problem(response.getStatus(), request.getAttribute(ErrorHandler.ERROR_MESSAGE))
                .reply()
                .send(response, callback);
        return true;
    }

    private static Problem problem(int status, @Nullable Object detail) {
        if (status == HttpStatus.SERVICE_UNAVAILABLE_503) {
            return Problem.tryAgain(status, "unavailable", "the server is stopping", 1);
        }
        if (status == HttpStatus.INTERNAL_SERVER_ERROR_500) {
            return new Problem(status, "internal-error", "the server failed", "its log has the cause");
        }
        return new Problem(
                status,
                "bad-request",
                Objects.toString(detail, HttpStatus.getMessage(status)),
                "send HTTP/1.1 with an encoded URL, and at most 16 KB of URL and headers");
    }
}
