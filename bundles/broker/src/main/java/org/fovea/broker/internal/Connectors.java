package org.fovea.broker.internal;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.UUID;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.broker.TransportConnector;
import org.jspecify.annotations.Nullable;

/** Tells by which way a client came. */
final class Connectors {
    /** For the server's own connections, which use no port. It never leaves the process. */
    static final String OWN_PASSWORD = UUID.randomUUID().toString();

    private Connectors() {}

    /** Null for a connection within the process. */
    static @Nullable Protocol protocolOf(ConnectionContext context) {
        if (context.getConnector() instanceof TransportConnector connector) {
            for (Protocol protocol : Protocol.values()) {
                if (protocol.name().equalsIgnoreCase(connector.getName())) {
                    return protocol;
                }
            }
        }
        return null;
    }

    static boolean isOwnPassword(@Nullable String password) {
        return password != null
                && MessageDigest.isEqual(
                        password.getBytes(StandardCharsets.UTF_8), OWN_PASSWORD.getBytes(StandardCharsets.UTF_8));
    }
}
