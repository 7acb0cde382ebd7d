package org.fovea.webhooks.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.fovea.api.http.HttpPoster.Post;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;
import org.fovea.api.results.OutputFormat;

/** Posts each entry to one address. */
final class Webhook implements OutputSink, AutoCloseable {
    private final String name;
    private final WebhookSettings settings;
    private final Sender sender;
    /** The newest entry that the receiver has taken, so that a retry goes on where the failure was. */
    private long taken;

    Webhook(String name, WebhookSettings settings, Clock clock) {
        this.name = "webhook/" + name;
        this.settings = settings;
        this.sender = new Sender(name, clock);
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
                sender.send(post(entry));
                taken = entry.number();
            }
        }
    }

    @Override
    public void close() {
        sender.close();
    }

    private Post post(OutputStore.Entry entry) {
        Map<String, String> headers = new LinkedHashMap<>();
        headers.put("Content-Type", "application/json");
        headers.put("Fovea-Version", Integer.toString(OutputFormat.VERSION));
        headers.put("Fovea-Log", entry.log().name().toLowerCase(Locale.ROOT));
        headers.putAll(settings.headers());
        byte[] body = entry.json().getBytes(StandardCharsets.UTF_8);
        return new Post(settings.url(), entry.id(), headers, body, settings.secret(), settings.timeout());
    }
}
