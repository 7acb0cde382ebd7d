package org.fovea.broker.internal;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.fovea.api.live.SettingValues;
import java.util.Set;

import java.util.EnumSet;

/**
 * The settings of the PID {@code org.fovea.broker}.
 *
 * @param protocols those that are not switched off
 * @param ports those that the user set; 0 for a free one
 * @param reserveBytes what events must leave free on the disk
 * @param pushBack how long a send may wait for room before it is refused
 * @param subscriberTimeout after how long an absent durable subscriber is forgotten; zero for never
 * @param salvage whether to open a damaged store, at the price of what is damaged
 */
record BrokerSettings(
        boolean enabled,
        String host,
        Set<Protocol> protocols,
        Map<Protocol, Integer> ports,
        @Nullable String keyStore,
        String keyStorePassword,
        long maxMessageBytes,
        int maxConnections,
        long maxBacklogBytes,
        long reserveBytes,
        Duration pushBack,
        Duration subscriberTimeout,
        boolean salvage) {
    static final String PID = "org.fovea.broker";

    private static final long MEGABYTE = 1 << 20;

    /** Throws an IllegalArgumentException that names the setting at fault. */
    static BrokerSettings of(Map<String, ?> properties) {
        SettingValues values = new SettingValues(properties);
        Set<Protocol> protocols = EnumSet.noneOf(Protocol.class);
        Map<Protocol, Integer> ports = new EnumMap<>(Protocol.class);
        for (Protocol protocol : Protocol.values()) {
            String key = protocol.label() + "Port";
            if (!"off".equalsIgnoreCase(values.text(key))) {
                protocols.add(protocol);
                if (values.text(key) != null) {
                    ports.put(protocol, (int) values.number(key, 0, 0, 65_535));
                }
            }
        }
        BrokerSettings settings = new BrokerSettings(
                values.flag("enabled", true),
                values.text("host", "127.0.0.1"),
                protocols,
                ports,
                values.text("keyStore"),
                values.text("keyStorePassword", ""),
                values.number("maxMessageBytes", 8 * MEGABYTE, 1024, 64 * MEGABYTE),
                (int) values.number("maxConnections", 1000, 1, 100_000),
                values.number("maxBacklogBytes", 1024 * MEGABYTE, 1024, Long.MAX_VALUE),
                values.number("reserveBytes", 128 * MEGABYTE, 0, Long.MAX_VALUE),
                Duration.ofSeconds(values.number("pushBackSeconds", 30, 0, 86_400)),
                Duration.ofHours(values.number("subscriberTimeoutHours", 0, 0, 1_000_000)),
                values.flag("salvage", false));
        values.refuseUnknownKeys();
        return settings;
    }

    boolean tls() {
        return keyStore != null;
    }

    /** Without the password. */
    @Override
    public String toString() {
        return PID;
    }
}
