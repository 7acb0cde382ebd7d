package org.fovea.desk.internal.channels;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fovea.api.http.HttpPoster;
import org.fovea.api.http.HttpPoster.Post;
import org.fovea.api.results.OutputFormat;
import org.fovea.desk.internal.actions.Action;
import org.fovea.support.SettingValues;

/** Posts an action's line to one address. Nothing of a rule goes into the address or a header. */
final class WebhookChannel implements Channel {
    private static final String HEADER = "header.";

    private final HttpPoster poster;
    private final Post sample;

    WebhookChannel(SettingValues values, Map<String, ?> settings, HttpPoster poster) {
        Map<String, String> headers = new LinkedHashMap<>();
        headers.put("Content-Type", "application/json");
        headers.put("Fovea-Version", Integer.toString(OutputFormat.VERSION));
        SettingValues.own(settings).keySet().stream()
                .filter(key -> key.startsWith(HEADER))
                .forEach(key -> headers.put(key.substring(HEADER.length()), values.text(key, "")));
        URI url = poster.configured(values.text("url", ""));
        Duration timeout = values.duration("timeout", "10s", Duration.ofMillis(1));
        this.poster = poster;
        this.sample = new Post(url, "", headers, new byte[0], values.text("secret"), timeout);
    }

    @Override
    public void deliver(Action action) throws IOException, InterruptedException {
        byte[] body = action.json().getBytes(StandardCharsets.UTF_8);
        try {
            poster.postAsConfigured(
                    new Post(sample.url(), action.id(), sample.headers(), body, sample.secret(), sample.timeout()));
        } catch (HttpPoster.RefusedException e) {
            throw e.isFinal() ? new UndeliverableException(String.valueOf(e.getMessage()), e) : e;
        }
    }
}
