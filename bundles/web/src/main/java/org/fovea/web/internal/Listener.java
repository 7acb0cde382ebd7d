package org.fovea.web.internal;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.fovea.api.live.Endpoint;
import org.fovea.web.internal.http.Problem;
import org.fovea.web.internal.http.ProtocolErrors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Jetty on one port. */
final class Listener implements Endpoint, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Listener.class);
    private static final int REQUEST_THREADS = 200;
    private static final int MOST_CONNECTIONS = 10_000;
    private static final int HEADER_BYTES = 16 * 1024;
    /** How long requests in flight may take to finish when the server stops. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    private final Server server;
    private final URI address;

    private Listener(Server server, URI address) {
        this.server = server;
        this.address = address;
    }

    /** Throws an IOException that says, for a person, why it cannot listen. */
    static Listener open(Settings settings, Handler handler) throws IOException {
        QueuedThreadPool threads = new QueuedThreadPool(REQUEST_THREADS + settings.streamClients, 4);
        threads.setName("fovea-http");
        Server server = new Server(threads);
        ServerConnector connector = connector(server, settings);
        server.addConnector(connector);
        server.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, server));
        server.setHandler(new GracefulHandler(handler));
        server.setErrorHandler(new ProtocolErrors());
        server.setStopTimeout(GRACE.toMillis());
        try {
            server.start();
            return new Listener(server, address(settings, connector.getLocalPort()));
        } catch (Exception e) {
            stop(server);
            String why = Objects.requireNonNullElse(e.getCause(), e).getMessage();
            throw new IOException("host " + settings.host + " and port " + settings.port + ": " + why, e);
        }
    }

    @Override
    public String protocol() {
        return "http";
    }

    @Override
    public URI address() {
        return address;
    }

    @Override
    public void close() {
        stop(server);
    }

    static InetAddress resolve(String host) throws IOException {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new IOException("host " + Problem.quote(host) + " is unknown", e);
        }
    }

    private static ServerConnector connector(Server server, Settings settings) throws IOException {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        http.setRequestHeaderSize(HEADER_BYTES);
        http.setMaxResponseHeaderSize(4 * HEADER_BYTES);
        // Secrets that differ only in case must not be taken for each other.
        http.setHeaderCacheCaseSensitive(true);
        // A path may name a node by its IRI. No path leads to a file, and the router splits before it decodes.
        http.setUriCompliance(UriCompliance.DEFAULT.with(
                "names",
                UriCompliance.Violation.AMBIGUOUS_PATH_SEPARATOR,
                UriCompliance.Violation.AMBIGUOUS_PATH_ENCODING));
        ServerConnector connector;
        if (settings.tls.isWanted()) {
            // It is for the client to check the certificate's name.
            http.addCustomizer(new SecureRequestCustomizer(false));
            SslContextFactory.Server tls = new SslContextFactory.Server();
            tls.setKeyStore(settings.tls.keyStore());
            tls.setKeyStorePassword(new String(settings.tls.secret()));
            connector = new ServerConnector(server, tls, new HttpConnectionFactory(http));
        } else {
            connector = new ServerConnector(server, new HttpConnectionFactory(http));
        }
        connector.setHost(resolve(settings.host).getHostAddress());
        connector.setPort(settings.port);
        connector.setAcceptQueueSize(1024);
        connector.setIdleTimeout(settings.idleTimeout.toMillis());
        connector.setShutdownIdleTimeout(200);
        return connector;
    }

    private static URI address(Settings settings, int port) throws URISyntaxException {
        return new URI(settings.tls.isWanted() ? "https" : "http", null, settings.host, port, null, null, null);
    }

    private static void stop(Server server) {
        try {
            server.stop();
        } catch (Exception e) {
            LOG.warn("Requests were cut off when the HTTP listener stopped: {}", e.toString());
        }
    }
}
