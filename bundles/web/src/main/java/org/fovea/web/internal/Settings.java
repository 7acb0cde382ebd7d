package org.fovea.web.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.fovea.support.SettingValues;
import org.fovea.support.TlsSettings;
import org.fovea.web.internal.http.Uploads;

/** The settings of {@code org.fovea.web}. A bad one is noted; it falls back to its default only where that is safe. */
final class Settings {
    static final String PID = "org.fovea.web";

    private static final long LARGEST_BODY = 1 << 30;

    /** Whoever mistypes the port, or a setting of TLS, does not want to be served without it. */
    private static final Pattern FATAL = Pattern.compile("(?i)port |there is no setting (tls|ssl)");

    final String host;
    final int port;
    final TlsSettings tls;
    final Uploads.Limit events;
    final Uploads.Limit knowledge;
    final Uploads.Limit template;
    final int rate;
    final int streamClients;
    final Duration heartbeat;
    final Duration idleTimeout;
    final List<String> expected;

    private final List<String> faults = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    /** Relative paths begin at the home. */
    Settings(Map<String, ?> given, Path home) {
        SettingValues values = new SettingValues(
                given,
                complaint -> (FATAL.matcher(complaint).lookingAt() ? faults : warnings).add(PID + ": " + complaint));
        host = values.text("host", "127.0.0.1");
        port = (int) values.number("port", 8181, 0, 65_535);
        tls = values.tls(home);
        events = limit(values, "events.limit", "64MB");
        knowledge = limit(values, "knowledge.limit", "256MB");
        template = limit(values, "template.limit", "4MB");
        rate = (int) values.number("rate.limit", 20_000, 0, 1_000_000);
        streamClients = (int) values.number("stream.clients", 100, 0, 5000);
        heartbeat = values.duration("stream.heartbeat", "10s", Duration.ofMillis(1));
        idleTimeout = values.duration("idle.timeout", "60s", Duration.ofMillis(1));
        String parts = values.text("expect");
        expected = parts == null ? List.of() : List.of(parts.split("\\s*,\\s*", 0));
        values.refuseUnknownKeys();
    }

    /** What keeps the server from listening. */
    List<String> faults() {
        return faults;
    }

    List<String> warnings() {
        return warnings;
    }

    private static Uploads.Limit limit(SettingValues values, String key, String usual) {
        long bytes = values.read(
                key,
                usual,
                "a size such as 64MB, up to 1GB",
                text -> SettingValues.bytes(text).filter(size -> size >= 1 && size <= LARGEST_BODY));
        return new Uploads.Limit((int) bytes, key);
    }
}
