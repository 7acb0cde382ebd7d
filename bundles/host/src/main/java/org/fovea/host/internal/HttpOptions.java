package org.fovea.host.internal;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** What the command line says of HTTP. It overrides the home's settings for this start alone. */
record HttpOptions(@Nullable String host, @Nullable Integer port) {
    private static final String PID = "org.fovea.web";
    private static final String DEFAULT_HOST = "127.0.0.1";
    private static final String DEFAULT_PORT = "8181";
    private static final int LAST_PORT = 65_535;
    private static final int TRIES = 50;
    private static final Duration PAUSE = Duration.ofMillis(100);

    HttpOptions {
        if (port != null && (port < 0 || port > LAST_PORT)) {
            throw new Refusal(Refusal.BAD_INPUT, "--port is a number from 0 to " + LAST_PORT + ", not " + port);
        }
    }

    /** The web bundle lets the system property PID.KEY override its file. */
    void apply() {
        if (host != null) {
            System.setProperty(PID + ".host", host);
        }
        if (port != null) {
            System.setProperty(PID + ".port", port.toString());
        }
    }

    /** Refuses an address on which HTTP could not listen. A setting that is no plain address is left to its bundle. */
    void requireFree(HomeFolder home) throws IOException {
        Properties settings = Settings.read(file(home));
        String name = Objects.requireNonNullElse(host, setting(settings, "host", DEFAULT_HOST));
        String number = port == null ? setting(settings, "port", DEFAULT_PORT) : port.toString();
        if (name.contains("${") || !number.matches("\\d{1,5}") || Integer.parseInt(number) > LAST_PORT) {
            return;
        }
        try (ServerSocket probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(InetAddress.getByName(name), Integer.parseInt(number)));
        } catch (UnknownHostException e) {
            throw new Refusal(Refusal.BAD_INPUT, "cannot listen on '" + name + "': there is no such address");
        } catch (IOException e) {
            throw new Refusal(
                    Refusal.FAILED,
                    "cannot listen on " + name + " port " + number + ": " + e.getMessage()
                            + "; choose another with --port or --bind");
        }
    }

    /** A dying process frees its lock and its port one after the other. */
    void awaitFree(HomeFolder home) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                requireFree(home);
                return;
            } catch (Refusal taken) {
                if (tries == TRIES) {
                    throw taken;
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    /** The one port that a server and its standbys are all to use. */
    int choosePort(HomeFolder home) throws IOException {
        requireFree(home);
        String set = port == null ? setting(Settings.read(file(home)), "port", DEFAULT_PORT) : port.toString();
        if (!set.matches("\\d{1,5}")) {
            throw new Refusal(Refusal.BAD_INPUT, file(home) + ": port is not a plain number; give --port");
        }
        try (FreePorts ports = new FreePorts(0)) {
            return Integer.parseInt(set) == 0 ? ports.take() : Integer.parseInt(set);
        }
    }

    /** Karaf also takes a setting from the environment. */
    private static String setting(Properties settings, String key, String otherwise) {
        String variable = (PID + "." + key).replace('.', '_').toUpperCase(Locale.ROOT);
        return Objects.requireNonNullElse(System.getenv(variable), settings.getProperty(key, otherwise))
                .strip();
    }

    private static Path file(HomeFolder home) {
        return home.etc().resolve(PID + ".cfg");
    }
}
