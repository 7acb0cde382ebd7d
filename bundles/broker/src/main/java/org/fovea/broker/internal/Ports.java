package org.fovea.broker.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.broker.TransportConnector;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens the ports. One that the broker chose itself is noted in a file, so that clients find it there again. */
final class Ports {
    private static final Logger LOG = LoggerFactory.getLogger(Ports.class);

    /** Room for a frame's headers beside the largest body, so that one just too large gets a reason. */
    private static final int HEADER_BYTES = 64 * 1024;

    private final Path file;
    private final BrokerSettings settings;
    private final Properties chosen = new Properties();

    Ports(Path folder, BrokerSettings settings) {
        this.file = folder.resolve("ports.properties");
        this.settings = settings;
        if (Files.exists(file)) {
            try (Reader in = Files.newBufferedReader(file)) {
                chosen.load(in);
            } catch (IOException | IllegalArgumentException e) {
                LOG.warn("Choosing the ports anew, since {} cannot be read: {}", file, e.toString());
            }
        }
    }

    /** Binds a port, on which nobody is answered until the connector is started. */
    TransportConnector bind(BrokerService broker, Protocol protocol) throws IOException {
        List<Integer> candidates = candidates(protocol);
        for (int i = 0; ; i++) {
            try {
                TransportConnector connector = broker.addConnector(withOptions(protocol, candidates.get(i)));
                connector.setName(protocol.label());
                if (settings.ports().getOrDefault(protocol, 0) == 0) {
                    note(protocol, portOf(connector));
                }
                return connector;
            } catch (Exception e) {
                if (i == candidates.size() - 1) {
                    throw new IOException(
                            "cannot listen for " + protocol + " on " + settings.host() + ":" + candidates.get(i) + " ("
                                    + Causes.root(e) + "); see the settings host and " + protocol.label() + ".port",
                            e);
                }
            }
        }
    }

    Listener listener(Protocol protocol, TransportConnector connector) throws IOException, URISyntaxException {
        return new Listener(protocol.label(), address(protocol, portOf(connector), null));
    }

    private List<Integer> candidates(Protocol protocol) {
        Integer set = settings.ports().get(protocol);
        if (set != null && set != 0) {
            return List.of(set);
        }
        List<Integer> candidates = new ArrayList<>();
        String last = chosen.getProperty(protocol.scheme(settings.tls().isWanted()), "");
        if (last.matches("[0-9]{1,5}")) {
            candidates.add(Integer.parseInt(last));
        }
        if (set == null) {
            candidates.add(protocol.usualPort(settings.tls().isWanted()));
        }
        candidates.add(0);
        return candidates;
    }

    private void note(Protocol protocol, int port) {
        String number = Integer.toString(port);
        if (!number.equals(chosen.setProperty(protocol.scheme(settings.tls().isWanted()), number))) {
            try (OutputStream out = Files.newOutputStream(file)) {
                chosen.store(out, "The ports that the broker chose, and tries first at its next start");
            } catch (IOException e) {
                LOG.warn("Cannot note the ports in {}: {}", file, e.toString());
            }
        }
    }

    private URI withOptions(Protocol protocol, int port) throws URISyntaxException {
        long frame = settings.maxMessageBytes() + HEADER_BYTES;
        String common = "maximumConnections=" + settings.maxConnections() + "&wireFormat.maxFrameSize=" + frame
                + "&transport.tcpNoDelay=true&transport.keepAlive=true";
        String own = switch (protocol) {
            case JMS -> "";
            case STOMP -> "&wireFormat.maxDataLength=" + frame + "&transport.hbGracePeriodMultiplier=1.5";
            // Left alone, ActiveMQ acknowledges a message for a $ topic and drops it.
            case MQTT -> "&transport.publishDollarTopics=true";
        };
        return address(protocol, port, common + own);
    }

    private URI address(Protocol protocol, int port, @Nullable String options) throws URISyntaxException {
        return new URI(protocol.scheme(settings.tls().isWanted()), null, settings.host(), port, null, options, null);
    }

    private static int portOf(TransportConnector connector) throws IOException, URISyntaxException {
        return connector.getServer().getConnectURI().getPort();
    }
}
