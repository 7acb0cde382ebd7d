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
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.fovea.api.model.Times;
import org.fovea.api.results.Log;
import org.fovea.api.results.OutputFormat;
import org.jspecify.annotations.Nullable;

/** Posts each entry to one address. */
final class Webhook implements OutputSink, AutoCloseable {
    private final String name;
    private final WebhookSettings settings;
    private final Clock clock;
    private final ExecutorService workers;
    private volatile @Nullable HttpClient client;
    /** The newest entry that the receiver has taken, so that a retry goes on where the failure was. */
    private long taken;

    Webhook(String name, WebhookSettings settings, Clock clock) {
        this.name = "webhook/" + name;
        this.settings = settings;
        this.clock = clock;
        this.workers = Executors.newCachedThreadPool(task -> {
            Thread thread = new Thread(task, "fovea-webhook-" + name);
            thread.setDaemon(true);
            return thread;
        });
        this.client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(settings.timeout())
                .executor(workers)
                .build();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Set<Log> logs() {
        return settings.logs();
    }

    @Override
    public synchronized void deliver(List<OutputStore.Entry> entries) throws IOException, InterruptedException {
        for (OutputStore.Entry entry : entries) {
            if (entry.number() > taken) {
                int status = send(request(entry));
                if (status / 100 != 2) {
                    throw new IOException("the receiver answered " + status
                            + (status / 100 == 3 ? "; redirects are not followed, so set url to the new address" : ""));
                }
                taken = entry.number();
            }
        }
    }

    /** Java 17 cannot close a client; its one thread ends when it has been collected. */
    @Override
    public void close() {
        client = null;
        workers.shutdownNow();
    }

    private HttpRequest request(OutputStore.Entry entry) {
        byte[] body = entry.json().getBytes(StandardCharsets.UTF_8);
        // A header holds ASCII only, and the id has the template's name in it.
        String id = URLEncoder.encode(entry.id(), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        long now = clock.instant().getEpochSecond();
        HttpRequest.Builder request = HttpRequest.newBuilder(settings.url())
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .timeout(settings.timeout())
                .header("Content-Type", "application/json")
                .header("User-Agent", "Fovea")
                .header("Fovea-Version", Integer.toString(OutputFormat.VERSION))
                .header("Fovea-Log", entry.log().name().toLowerCase(Locale.ROOT))
                .header("Webhook-Id", id)
                .header("Webhook-Timestamp", Long.toString(now));
        Signer signer = settings.signer();
        if (signer != null) {
            request.header("Webhook-Signature", signer.sign(id, now, body));
        }
        settings.headers().forEach(request::setHeader);
        return request.build();
    }

    private int send(HttpRequest request) throws IOException, InterruptedException {
        HttpClient open = client;
        if (open == null) {
            throw new IOException("the webhook has been stopped");
        }
        Future<HttpResponse<Void>> answer = open.sendAsync(request, HttpResponse.BodyHandlers.discarding());
        try {
            // The request's own timeout ends with the headers, and an answer's body may never end.
            return answer.get(settings.timeout().toMillis(), TimeUnit.MILLISECONDS)
                    .statusCode();
        } catch (TimeoutException e) {
            throw explained(e);
        } catch (ExecutionException e) {
            throw explained(Objects.requireNonNullElse(e.getCause(), e));
        } finally {
            answer.cancel(true);
        }
    }

    private IOException explained(Throwable cause) {
        String why;
        if (cause instanceof TimeoutException || cause instanceof HttpTimeoutException) {
            why = "the receiver did not answer within "
                    + Times.format(settings.timeout().toMillis()) + " s";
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
