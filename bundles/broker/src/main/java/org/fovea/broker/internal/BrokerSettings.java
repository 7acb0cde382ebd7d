package org.fovea.broker.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.fovea.support.SettingValues;
import org.fovea.support.TlsSettings;

/**
 * The settings of the PID {@code org.fovea.broker}.
 *
 * @param protocols those that are not switched off
 * @param ports those that the user set; 0 for a free one
 * @param rate messages a second for each account; 0 for no limit
 * @param reserveBytes what events must leave free on the disk
 * @param pushBack how long a send may wait for room before it is refused
 * @param subscriberTimeout after how long an absent durable subscriber is forgotten; zero for never
 * @param salvage whether to open a damaged store, at the price of what is damaged
 */
record BrokerSettings(
        Path home,
        boolean enabled,
        String host,
        Set<Protocol> protocols,
        Map<Protocol, Integer> ports,
        TlsSettings tls,
        long maxMessageBytes,
        int maxConnections,
        int rate,
        long maxBacklogBytes,
        long reserveBytes,
        Duration pushBack,
        Duration subscriberTimeout,
        boolean salvage) {
    static final String PID = "org.fovea.broker";

    /** Throws an IllegalArgumentException that names the setting at fault. */
    static BrokerSettings of(Path home, Map<String, ?> properties) {
        SettingValues values = new SettingValues(properties);
        Set<Protocol> protocols = EnumSet.noneOf(Protocol.class);
        Map<Protocol, Integer> ports = new EnumMap<>(Protocol.class);
        for (Protocol protocol : Protocol.values()) {
            String key = protocol.label() + ".port";
            if (!"off".equalsIgnoreCase(values.text(key))) {
                protocols.add(protocol);
                if (values.text(key) != null) {
                    ports.put(protocol, (int) values.number(key, 0, 0, 65_535));
                }
            }
        }
        BrokerSettings settings = new BrokerSettings(
                home,
                values.flag("enabled", true),
                values.text("host", "127.0.0.1"),
                protocols,
                ports,
                values.tls(home),
                values.size("message.limit", "8MB"),
                (int) values.number("connections.limit", 1000, 1, 100_000),
                (int) values.number("rate.limit", 100_000, 0, 10_000_000),
                values.size("backlog.limit", "1GB"),
                values.size("disk.reserve", "128MB"),
                values.duration("backlog.wait", "30s"),
                values.duration("subscriber.timeout", "0"),
                values.flag("salvage", false));
        values.refuseUnknownKeys();
        if (settings.maxMessageBytes < 1 << 10 || settings.maxMessageBytes > 64 << 20) {
            throw new IllegalArgumentException("message.limit must be from 1KB to 64MB");
        }
        if (settings.maxBacklogBytes < 1 << 10) {
            throw new IllegalArgumentException("backlog.limit must be at least 1KB");
        }
        return settings;
    }
}
