package org.fovea.web.internal;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fovea.api.live.Endpoint;
import org.fovea.api.live.HealthCheck;
import org.fovea.support.RateLimit;
import org.fovea.web.internal.http.Dispatcher;
import org.fovea.web.internal.http.Gate;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Uploads;
import org.fovea.web.internal.routes.DeploymentRoutes;
import org.fovea.web.internal.routes.HealthRoutes;
import org.fovea.web.internal.routes.HistoryRoutes;
import org.fovea.web.internal.routes.IntakeRoutes;
import org.fovea.web.internal.routes.LogRoutes;
import org.fovea.web.internal.routes.MapRoutes;
import org.fovea.web.internal.routes.MetricsRoutes;
import org.fovea.web.internal.routes.MonitorRoutes;
import org.fovea.web.internal.routes.OperationRoutes;
import org.fovea.web.internal.routes.PageRoutes;
import org.fovea.web.internal.routes.ProgramRoutes;
import org.fovea.web.internal.routes.Services;
import org.fovea.web.internal.routes.SessionRoutes;
import org.fovea.web.internal.routes.Subscribers;
import org.fovea.web.internal.routes.WorkbenchRoutes;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP API for one set of settings. If it cannot listen, its health says why. */
final class WebServer implements HealthCheck, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final String PART = "http";
    private static final Duration UPLOAD_PATIENCE = Duration.ofSeconds(10);
    /** Bodies get this fraction of the heap; what is parsed from them takes several times as much. */
    private static final int UPLOAD_FRACTION = 16;

    private final List<Finding> findings = new ArrayList<>();
    private final Subscribers subscribers;
    private final List<Route> routes;
    private final @Nullable Listener listener;

    WebServer(Settings settings, Services services) {
        subscribers = new Subscribers(services, settings.streamClients, settings.heartbeat);
        HealthRoutes health = new HealthRoutes(services, settings.expected);
        routes = Stream.of(
                        new IntakeRoutes(services, settings.events).routes(),
                        health.routes(),
                        new MetricsRoutes(services, health, subscribers, Clock.systemUTC()).routes(),
                        new DeploymentRoutes(services, settings.template, settings.knowledge).routes(),
                        new ProgramRoutes(services, settings.knowledge).routes(),
                        new LogRoutes(services, subscribers).routes(),
                        new OperationRoutes(services).routes(),
                        new MonitorRoutes(services).routes(),
                        new MapRoutes(services).routes(),
                        new HistoryRoutes(services).routes(),
                        new WorkbenchRoutes(services, settings.template).routes(),
                        SessionRoutes.routes(),
                        new PageRoutes(services).routes())
                .flatMap(List::stream)
                .toList();
        settings.warnings().forEach(warning -> report(Level.DEGRADED, warning));
        settings.faults().forEach(fault -> report(Level.DOWN, "not listening: " + fault));
        listener = settings.faults().isEmpty() ? listen(settings, services) : null;
    }

    List<Route> routes() {
        return routes;
    }

    Optional<Endpoint> endpoint() {
        return Optional.ofNullable(listener);
    }

    @Override
    public List<Finding> check() {
        return List.copyOf(findings);
    }

    @Override
    public void close() {
        subscribers.stop();
        if (listener != null) {
            listener.close();
        }
    }

    private @Nullable Listener listen(Settings settings, Services services) {
        Gate gate = new Gate(services.accounts(), services.sessions(), new RateLimit(settings.rate, System::nanoTime));
        Uploads uploads = new Uploads(Runtime.getRuntime().maxMemory() / UPLOAD_FRACTION, UPLOAD_PATIENCE);
        Thread thread = Thread.currentThread();
        ClassLoader callers = thread.getContextClassLoader();
        // Jetty looks up its own parts through this loader, and its threads inherit it.
        thread.setContextClassLoader(WebServer.class.getClassLoader());
        try {
            if (!settings.tls.isWanted() && !Listener.resolve(settings.host).isLoopbackAddress()) {
                LOG.warn("Tokens and passwords cross the network unencrypted; set up TLS in {}", Settings.PID);
            }
            Listener opened = Listener.open(settings, new Dispatcher(routes, services.extensions(), gate, uploads));
            report(Level.OK, "listening on " + opened.address());
            return opened;
        } catch (IOException e) {
            report(Level.DOWN, "not listening: " + e.getMessage());
            return null;
        } finally {
            thread.setContextClassLoader(callers);
        }
    }

    private void report(Level level, String message) {
        findings.add(new Finding(PART, level, message));
        if (level == Level.OK) {
            LOG.info("HTTP: {}", message);
        } else {
            LOG.warn("HTTP: {}", message);
        }
    }
}
