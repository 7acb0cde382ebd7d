package org.fovea.webhooks.internal;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.fovea.api.http.HttpPoster.Post;
import org.fovea.api.http.HttpPoster.RefusedException;
import org.fovea.api.model.Times;
import org.jspecify.annotations.Nullable;

/** Posts one message at a time for each caller, and says in plain words why one failed. Any thread. */
final class Sender implements AutoCloseable {
    private final Clock clock;
    private final ExecutorService workers;
    private @Nullable HttpClient client;

    Sender(String name, Clock clock) {
        this.clock = clock;
        this.workers = Executors.newCachedThreadPool(task -> {
            Thread thread = new Thread(task, "fovea-webhook-" + name);
            thread.setDaemon(true);
            return thread;
        });
    }

    void send(Post post) throws IOException, InterruptedException {
        int status = exchange(post);
        if (status / 100 != 2) {
            throw new RefusedException(status);
        }
    }

    /** Java 17 cannot close a client; its one thread ends when it has been collected. */
    @Override
    public synchronized void close() {
        client = null;
        workers.shutdownNow();
    }

    private synchronized HttpClient client() throws IOException {
        if (workers.isShutdown()) {
            throw new IOException("the webhook has been stopped");
        }
        if (client == null) {
            client = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .followRedirects(HttpClient.Redirect.NEVER)
                    .executor(workers)
                    .build();
        }
        return client;
    }

    private HttpRequest request(Post post) throws IOException {
        // A header holds ASCII only, and an id has users' names in it.
        String id = URLEncoder.encode(post.id(), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        long now = clock.instant().getEpochSecond();
        try {
            HttpRequest.Builder request = HttpRequest.newBuilder(post.url())
                    .POST(HttpRequest.BodyPublishers.ofByteArray(post.body()))
                    .timeout(post.timeout())
                    .header("User-Agent", "Fovea")
                    .header("Webhook-Id", id)
                    .header("Webhook-Timestamp", Long.toString(now));
            String secret = post.secret();
            if (secret != null) {
                request.header("Webhook-Signature", new Signer(secret).sign(id, now, post.body()));
            }
            post.headers().forEach(request::setHeader);
            return request.build();
        } catch (IllegalArgumentException e) {
            throw new IOException("the address, a header or the secret is not valid", e);
        }
    }

    private int exchange(Post post) throws IOException, InterruptedException {
        Future<HttpResponse<Void>> answer = client().sendAsync(request(post), HttpResponse.BodyHandlers.discarding());
        try {
            // The request's own timeout ends with the headers, and an answer's body may never end.
            return answer.get(post.timeout().toMillis(), TimeUnit.MILLISECONDS).statusCode();
        } catch (TimeoutException e) {
            throw explained(e, post.timeout());
        } catch (ExecutionException e) {
            throw explained(Objects.requireNonNullElse(e.getCause(), e), post.timeout());
        } finally {
            answer.cancel(true);
        }
    }

    private static IOException explained(Throwable cause, Duration timeout) {
        String why;
        if (cause instanceof TimeoutException || cause instanceof HttpTimeoutException) {
            why = "the receiver did not answer within " + Times.format(timeout.toMillis()) + " s";
        } else if (cause instanceof ConnectException) {
            why = "the receiver cannot be reached";
        } else if (cause instanceof SSLException) {
            why = "TLS failed: " + cause.getMessage();
        } else {
            why = "the connection broke: " + cause.getMessage();
        }
        return new IOException(why, cause);
    }
}
