package org.fovea.flink.internal.protocol;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.fovea.support.SettingValues;
import org.jspecify.annotations.Nullable;

/**
 * The settings of the PID {@code org.fovea.flink}. docs/flink.md explains each.
 *
 * @param rest null for a MiniCluster in the driver
 */
public record FlinkSettings(
        int parallelism,
        @Nullable URI rest,
        @Nullable String broker,
        @Nullable String user,
        @Nullable String password,
        @Nullable Path trustStore,
        @Nullable Path keyStore,
        @Nullable String tlsPassword,
        Duration checkpointInterval,
        @Nullable String checkpointFolder,
        Duration timeout,
        List<String> javaOptions,
        @Nullable Path addOn) {
    public static final String PID = "org.fovea.flink";

    private static final int MOST_PARALLELISM = 256;
    private static final Pattern SECRET = Pattern.compile("(?i).*(@|password=).*");

    /**
     * Throws an IllegalArgumentException that names the setting at fault.
     *
     * @param base what the names of files are relative to
     */
    public static FlinkSettings of(Map<String, ?> properties, Path base) {
        SettingValues values = new SettingValues(properties);
        Function<String, @Nullable Path> file =
                key -> values.text(key) == null ? null : base.resolve(values.text(key, ""));
        FlinkSettings settings = new FlinkSettings(
                (int) values.number("parallelism", 2, 1, MOST_PARALLELISM),
                rest(url(values, "rest")),
                url(values, "broker"),
                values.text("user"),
                values.text("password"),
                file.apply("tls.truststore"),
                file.apply("tls.keystore"),
                values.text("tls.password"),
                values.duration("checkpoint.interval", "10s", Duration.ofMillis(100)),
                values.text("checkpoint.folder"),
                values.duration("timeout", "2m", Duration.ofSeconds(5)),
                Pattern.compile("\\s+")
                        .splitAsStream(values.text("java.options", ""))
                        .filter(option -> !option.isEmpty())
                        .toList(),
                file.apply("add-on"));
        values.refuseUnknownKeys();
        settings.check();
        return settings;
    }

    private void check() {
        if (rest != null && broker == null) {
            throw new IllegalArgumentException("rest needs broker too: a cluster gets its events through a broker");
        }
        if (rest == null && broker != null) {
            throw new IllegalArgumentException("broker needs rest too: the MiniCluster uses no broker");
        }
        if (broker != null
                && !broker.matches("(tcp|ssl)://[^\\s/?]+:\\d{1,5}(\\?\\S+)?|failover:\\(\\S+\\)(\\?\\S+)?")) {
            throw new IllegalArgumentException(
                    "broker must be like tcp://HOST:PORT, ssl://HOST:PORT or failover:(...), not \"" + broker + "\"");
        }
        if (checkpointFolder != null && !checkpointFolder.matches("[a-z][a-z0-9+]*://?.*")) {
            throw new IllegalArgumentException(
                    "checkpoint.folder must be like file:///FOLDER or s3://BUCKET, not \"" + checkpointFolder + "\"");
        }
    }

    private static @Nullable String url(SettingValues values, String key) {
        String url = values.text(key);
        if (url != null && SECRET.matcher(url).matches()) {
            throw new IllegalArgumentException(
                    key + " must hold no credentials, since logs show it; the broker's go in user and password");
        }
        return url;
    }

    private static @Nullable URI rest(@Nullable String text) {
        if (text == null) {
            return null;
        }
        String fault = "rest must be like http://HOST:PORT or https://HOST:PORT, not \"" + text + "\"";
        try {
            // Flink's own commands take a bare host and port, and people copy the address of its pages.
            URI url = new URI((text.contains("://") ? text : "http://" + text).replaceFirst("/?(#.*)?$", ""));
            if (!url.getScheme().matches("https?") || url.getHost() == null || url.getPort() > 65_535) {
                throw new IllegalArgumentException(fault);
            }
            return url;
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(fault, e);
        }
    }

    /** Without the passwords. */
    @Override
    public String toString() {
        return rest == null ? "Flink's MiniCluster" : "Flink at " + rest;
    }
}
