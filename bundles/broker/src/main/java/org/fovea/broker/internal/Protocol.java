package org.fovea.broker.internal;

import java.util.Locale;

/** What the broker speaks, each on a port of its own. */
public enum Protocol {
    JMS("tcp", "ssl", 61616, 61617),
    STOMP("stomp", "stomp+ssl", 61613, 61614),
    MQTT("mqtt", "mqtt+ssl", 1883, 8883);

    private final String plainScheme;
    private final String tlsScheme;
    private final int plainPort;
    private final int tlsPort;

    Protocol(String plainScheme, String tlsScheme, int plainPort, int tlsPort) {
        this.plainScheme = plainScheme;
        this.tlsScheme = tlsScheme;
        this.plainPort = plainPort;
        this.tlsPort = tlsPort;
    }

    /** As in settings and endpoints. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    String scheme(boolean tls) {
        return tls ? tlsScheme : plainScheme;
    }

    int usualPort(boolean tls) {
        return tls ? tlsPort : plainPort;
    }
}
