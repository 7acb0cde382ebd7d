package org.fovea.knowledge.internal.remote;

import java.io.InputStream;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.apache.jena.web.HttpSC;
import org.fovea.api.model.Times;
import org.fovea.knowledge.internal.remote.Failure.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Carries the requests of Jena's client, which by itself would wait for ever on an answer that stalls halfway. It logs
 * in, waits for the whole answer, and throws a {@link Failure} for any but a good one.
 */
final class Transport extends ForwardingClient {
    private final Credentials credentials;
    private final Duration timeout;

    Transport(Credentials credentials, Duration timeout) {
        // Redirects are not followed, so credentials go nowhere else. Without a pool, one thread does all the work.
        super(HttpClient.newBuilder()
                .version(Version.HTTP_1_1)
                .executor(Runnable::run)
                .build());
        this.credentials = credentials;
        this.timeout = timeout;
    }

    @Override
    @SuppressWarnings("unchecked") // Jena's query client always asks for an InputStream.
    public <T> HttpResponse<T> send(HttpRequest request, HttpResponse.BodyHandler<T> handler) {
        HttpResponse<InputStream> response = exchange(request, credentials.bearer());
        if (response.statusCode() == HttpSC.UNAUTHORIZED_401) {
            String login = credentials.answer(response.headers().allValues("WWW-Authenticate"), request);
            response = login == null ? response : exchange(request, login);
        }
        if (!HttpSC.isSuccess(response.statusCode())) {
            throw explain(response.statusCode());
        }
        return (HttpResponse<T>) response;
    }

    private HttpResponse<InputStream> exchange(HttpRequest request, @Nullable String authorization) {
        HttpRequest.Builder copy = HttpRequest.newBuilder(request, (name, value) -> true);
        if (authorization != null) {
            try {
                copy.setHeader("Authorization", authorization);
            } catch (IllegalArgumentException e) {
                throw new Failure(Kind.LOGIN, "the user's name has characters that this login cannot carry", null);
            }
        }
        CompletableFuture<HttpResponse<InputStream>> pending = client().sendAsync(copy.build(), head -> new Download());
        try {
            return pending.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new Failure(
                    Kind.AWAY,
                    "the server did not answer within " + Times.format(timeout.toMillis()) + " s",
                    "raise timeout, or lower pageSize");
        } catch (InterruptedException e) {
            throw Failure.interrupted();
        } catch (ExecutionException e) {
            throw explain(e);
        } finally {
            pending.cancel(true);
        }
    }

    private Failure explain(int status) {
        String answer = "the server answered " + status + " " + HttpSC.getMessage(status);
        return switch (status) {
            case HttpSC.UNAUTHORIZED_401, HttpSC.FORBIDDEN_403 ->
                credentials.isEmpty()
                        ? new Failure(Kind.LOGIN, answer + ": it wants a login", "give user and password, or token")
                        : new Failure(Kind.LOGIN, answer + ": it refused the login", null);
            case HttpSC.BAD_REQUEST_400,
                    HttpSC.NOT_FOUND_404,
                    HttpSC.METHOD_NOT_ALLOWED_405,
                    HttpSC.UNSUPPORTED_MEDIA_TYPE_415 -> Endpoint.noService(answer);
            case HttpSC.REQUEST_TIMEOUT_408, HttpSC.TOO_MANY_REQUESTS_429 -> new Failure(Kind.AWAY, answer, null);
            default ->
                new Failure(
                        HttpSC.isServerError(status) ? Kind.AWAY : Kind.REFUSED,
                        answer,
                        HttpSC.isRedirection(status) ? "redirects are not followed; give the final URL" : null);
        };
    }

    private static Failure explain(Throwable trouble) {
        Failure failure = new Failure(Kind.AWAY, "the connection broke before the answer was complete", null);
        for (Throwable cause = trouble; cause != null; cause = cause.getCause()) {
            if (cause instanceof Failure known) {
                return known;
            } else if (cause instanceof OutOfMemoryError full) {
                throw full;
            } else if (cause instanceof SSLException) {
                return new Failure(
                        Kind.REFUSED,
                        "TLS failed: " + cause.getMessage(),
                        "the server must speak TLS, with a certificate that javax.net.ssl.trustStore trusts");
            } else if (cause instanceof UnresolvedAddressException) {
                return new Failure(Kind.AWAY, "there is no host of this name", null);
            } else if (cause instanceof ConnectException) {
                failure = new Failure(Kind.AWAY, "cannot connect to the server", null);
            }
        }
        return failure;
    }
}
