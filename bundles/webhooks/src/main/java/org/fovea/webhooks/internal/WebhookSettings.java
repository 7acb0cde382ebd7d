package org.fovea.webhooks.internal;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.results.Log;
import org.fovea.api.source.Document;
import org.fovea.support.SettingValues;
import org.jspecify.annotations.Nullable;

/** One webhook's configuration. No message about it quotes the URL or a header, since they often hold a secret. */
record WebhookSettings(URI url, Set<Log> logs, @Nullable String secret, Map<String, String> headers, Duration timeout) {
    private static final String HEADER = "header.";

    /** The setting {@code name}, else the name of the configuration's file, else a digest of the URL. */
    static String nameOf(Map<String, ?> settings) {
        SettingValues values = new SettingValues(settings);
        String pid = Objects.toString(settings.get("service.pid"), "");
        String fallback = pid.contains("~")
                ? pid.substring(pid.indexOf('~') + 1)
                : new Document("", values.text("url", "").getBytes(StandardCharsets.UTF_8))
                        .sha256()
                        .substring(0, 8);
        return values.text("name", fallback);
    }

    /** Throws an IllegalArgumentException that names the setting at fault. */
    static WebhookSettings of(Map<String, ?> settings) {
        SettingValues values = new SettingValues(settings);
        Map<String, String> headers = new TreeMap<>();
        for (String key : SettingValues.own(settings).keySet()) {
            if (key.startsWith(HEADER)) {
                headers.put(key.substring(HEADER.length()), header(key, values.text(key, "")));
            }
        }
        List.of("name", "url", "logs", "secret", "timeout").forEach(values::text);
        values.refuseUnknownKeys();
        String secret = values.text("secret");
        if (secret != null) {
            Signer.check(secret);
        }
        return new WebhookSettings(
                url(values.text("url", "")),
                logs(values.text("logs", "results")),
                secret,
                headers,
                values.duration("timeout", "10s", Duration.ofMillis(1)));
    }

    static URI url(String text) {
        String expected = "url must be an address such as https://HOST/PATH";
        URI url;
        try {
            url = new URI(text);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(expected, e);
        }
        if (url.getHost() == null || url.getPort() > 65_535 || !text.matches("(?i)https?://.*")) {
            throw new IllegalArgumentException(expected);
        }
        if (url.getUserInfo() != null) {
            throw new IllegalArgumentException("url must hold no login; set header.Authorization");
        }
        return url;
    }

    private static Set<Log> logs(String text) {
        Set<Log> logs = EnumSet.noneOf(Log.class);
        for (String word : text.split("[,\\s]+", -1)) {
            logs.add(Stream.of(Log.values())
                    .filter(log -> log.name().equalsIgnoreCase(word))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "logs must list results, indications, registrations or releases, not \"" + word + "\"")));
        }
        return logs;
    }

    private static String header(String key, String value) {
        try {
            HttpRequest.newBuilder().header(key.substring(HEADER.length()), value);
            return value;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(key + " is not a header that can be set", e);
        }
    }
}
