package org.fovea.cluster.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.cluster.internal.link.Access;
import org.fovea.support.SettingValues;
import org.fovea.support.TlsSettings;
import org.jspecify.annotations.Nullable;

/**
 * The settings of the PID {@code org.fovea.cluster}. docs/cluster.md explains each.
 *
 * @param partitions into how many a coordinator splits phase 1; 0 to run it itself
 * @param taken the partitions of an indication node, counted from 0
 */
public record NodeSettings(
        String name,
        Set<Role> roles,
        Access access,
        int partitions,
        boolean workers,
        boolean resultsNode,
        List<Integer> taken,
        List<String> coordinators,
        int threads,
        Duration hangLimit,
        Duration patience,
        Listening listening) {
    public static final String PID = "org.fovea.cluster";

    private static final int MOST_PARTITIONS = 1024;
    private static final int SHORTEST_PASSWORD = 16;

    /** How the broker listens. */
    public record Listening(@Nullable String host, TlsSettings tls, long storeLimit, Path folder) {}

    /** Throws an IllegalArgumentException that names the setting at fault. */
    public static NodeSettings of(Path home, Map<String, ?> properties) {
        SettingValues in = new SettingValues(properties);
        String name = in.text("name", "");
        List<String> roles = words(in, "roles");
        String url = in.text("url", "");
        Access access = new Access(
                url,
                in.text("user", "fovea"),
                in.text("password", ""),
                Optional.ofNullable(in.text("tls.trust")).map(home::resolve).orElse(null));
        NodeSettings settings = new NodeSettings(
                name,
                roles.stream().map(Role::named).collect(Collectors.toUnmodifiableSet()),
                access,
                (int) in.number("partitions", 1, 0, MOST_PARTITIONS),
                in.flag("workers", true),
                in.flag("results.node", false),
                words(in, "partition").stream()
                        .map(NodeSettings::partition)
                        .distinct()
                        .toList(),
                words(in, "coordinators").stream().distinct().toList(),
                (int) in.number("threads", Runtime.getRuntime().availableProcessors(), 1, MOST_PARTITIONS),
                in.duration("hang.limit", "1m", Duration.ofMillis(100)),
                in.duration("patience", "2m", Duration.ofMillis(100)),
                new Listening(
                        in.text("listen"),
                        in.tls(home),
                        in.size("store.limit", "8GB"),
                        home.resolve("cluster-broker")));
        in.refuseUnknownKeys();
        settings.check();
        return settings;
    }

    private void check() {
        require(!roles.isEmpty(), "roles must name what this node does, such as focus");
        Stream.concat(Stream.of(name), coordinators.stream())
                .forEach(word -> require(
                        word.matches("[A-Za-z0-9_-]{1,60}"),
                        "a node's name must have 1 to 60 letters, digits, - or _, not \"" + word + "\""));
        require(access.isSound(), "url must be like ssl://HOST:PORT or tcp://HOST:PORT");
        require(
                access.password().length() >= SHORTEST_PASSWORD,
                "password must have at least " + SHORTEST_PASSWORD + " characters, since it lets its holder run code");
        require(access.isTls() || access.trust() == null, "tls.trust needs a url with ssl://");
        require(!has(Role.INDICATION) || !taken.isEmpty(), "an indication node needs partition, such as 1");
        require(
                !has(Role.COORDINATOR) || !isGateway(),
                "a coordinator takes events, knowledge and templates and keeps results itself; those roles are for other nodes");
        require(!isGateway() || !coordinators.isEmpty(), "this node's roles need coordinators, with their names");
    }

    public boolean has(Role role) {
        return roles.contains(role);
    }

    public boolean isGateway() {
        return Role.GATEWAY.stream().anyMatch(this::has);
    }

    private static List<String> words(SettingValues in, String key) {
        return Pattern.compile("[,\\s]+")
                .splitAsStream(in.text(key, ""))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static int partition(String word) {
        require(word.matches("[1-9][0-9]{0,3}"), "partition must list numbers from 1, not \"" + word + "\"");
        return Integer.parseInt(word) - 1;
    }

    private static void require(boolean sound, String otherwise) {
        if (!sound) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
