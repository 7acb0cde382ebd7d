package org.fovea.eml.internal.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.http.HttpPoster;
import org.fovea.api.http.WebRoute;
import org.fovea.api.http.WebRoutes;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Ledger;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.Programs;
import org.fovea.api.results.Log;
import org.fovea.eml.internal.service.ServiceProgram;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;

/** Joins the endpoint, the timers and the deliveries. It is unsatisfied, and so never loaded, outside a server. */
@Component(
        immediate = true,
        service = {WebRoutes.class, OutputSink.class, HealthCheck.class},
        configurationPid = ServiceSettings.PID)
public final class ServiceComponent implements WebRoutes, OutputSink, HealthCheck, AutoCloseable {
    private final Subscriptions subscriptions;
    private final Deliveries deliveries;
    private final Endpoint endpoint;
    private volatile ServiceSettings settings;

    @Activate
    public ServiceComponent(
            @Reference Programs programs,
            @Reference Intake intake,
            @Reference Ledger ledger,
            @Reference HttpPoster poster,
            @Reference Accounts accounts,
            Map<String, Object> properties) {
        settings = ServiceSettings.of(properties);
        Clock clock = Clock.systemUTC();
        subscriptions = new Subscriptions(programs, clock, () -> settings);
        deliveries = new Deliveries(ledger, poster, accounts, subscriptions::ids, () -> settings);
        endpoint = new Endpoint(subscriptions, deliveries, intake, poster, clock);
    }

    @Modified
    public void configure(Map<String, Object> properties) {
        settings = ServiceSettings.of(properties);
    }

    @Override
    public List<WebRoute> routes() {
        return endpoint.routes();
    }

    @Override
    public String description() {
        try (InputStream in = ServiceComponent.class.getResourceAsStream("openapi.json")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String name() {
        return "sensor-event-service";
    }

    @Override
    public Set<Log> logs() {
        return Set.of(Log.MATCHES);
    }

    @Override
    public void deliver(List<OutputStore.Entry> entries) {
        deliveries.enqueue(entries.stream()
                .filter(entry -> entry.template().equals(ServiceProgram.NAME))
                .toList());
    }

    @Override
    public List<Finding> check() {
        return Stream.concat(settings.complaints().stream(), deliveries.troubles().stream())
                .map(message -> new Finding(name(), Level.DEGRADED, message))
                .toList();
    }

    @Deactivate
    @Override
    public void close() {
        subscriptions.close();
        deliveries.close();
    }
}
