package org.fovea.web.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.http.WebRoutes;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Endpoint;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Home;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Operations;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.Programs;
import org.fovea.api.live.Sessions;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.live.WebFiles;
import org.fovea.api.live.Workbench;
import org.fovea.api.report.NodeMaps;
import org.fovea.web.internal.routes.Services;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Runs the HTTP API. It needs no service to start, so it keeps listening while any of them is away. */
@Component(
        immediate = true,
        configurationPid = Settings.PID,
        service = {})
public final class WebComponent {
    private final Services services = Services.awaitedFor(Duration.ofSeconds(5));
    private final List<ServiceRegistration<?>> registrations = new ArrayList<>();
    private @Nullable WebServer server;

    @Activate
    void start(BundleContext context, Map<String, Object> settings) {
        Path home = Path.of(Objects.requireNonNullElse(context.getProperty(Home.PROPERTY), ""));
        // What --bind and --port say holds whatever becomes of the file.
        Map<String, Object> overridden = new HashMap<>(settings);
        for (String key : List.of("host", "port")) {
            Optional.ofNullable(context.getProperty(Settings.PID + "." + key))
                    .ifPresent(value -> overridden.put(key, value));
        }
        WebServer started = new WebServer(new Settings(overridden, home), services);
        server = started;
        registrations.add(context.registerService(HealthCheck.class, started, null));
        started.endpoint()
                .ifPresent(endpoint -> registrations.add(context.registerService(Endpoint.class, endpoint, null)));
    }

    @Deactivate
    void stop() {
        registrations.forEach(ServiceRegistration::unregister);
        if (server != null) {
            server.close();
        }
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addCheck(HealthCheck check) {
        services.checks().add(check);
    }

    void removeCheck(HealthCheck check) {
        services.checks().remove(check);
    }

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    void setAccounts(Accounts service) {
        services.accounts().set(service);
    }

    void unsetAccounts(Accounts service) {
        services.accounts().unset(service);
    }

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    void setIntake(Intake service) {
        services.intake().set(service);
    }

    void unsetIntake(Intake service) {
        services.intake().unset(service);
    }

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    void setOutputStore(OutputStore service) {
        services.output().set(service);
    }

    void unsetOutputStore(OutputStore service) {
        services.output().unset(service);
    }

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    void setDeployments(Deployments service) {
        services.deployments().set(service);
    }

    void unsetDeployments(Deployments service) {
        services.deployments().unset(service);
    }

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    void setPrograms(Programs service) {
        services.programs().set(service);
    }

    void unsetPrograms(Programs service) {
        services.programs().unset(service);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addDecoder(EventDecoder decoder) {
        services.decoders().add(decoder);
    }

    void removeDecoder(EventDecoder decoder) {
        services.decoders().remove(decoder);
    }

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    void setOperations(Operations service) {
        services.operations().set(service);
    }

    void unsetOperations(Operations service) {
        services.operations().unset(service);
    }

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    void setMonitor(Monitor service) {
        services.monitor().set(service);
    }

    void unsetMonitor(Monitor service) {
        services.monitor().unset(service);
    }

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    void setSessions(Sessions service) {
        services.sessions().set(service);
    }

    void unsetSessions(Sessions service) {
        services.sessions().unset(service);
    }

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    void setStoredEvents(StoredEvents service) {
        services.events().set(service);
    }

    void unsetStoredEvents(StoredEvents service) {
        services.events().unset(service);
    }

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    void setWorkbench(Workbench service) {
        services.workbench().set(service);
    }

    void unsetWorkbench(Workbench service) {
        services.workbench().unset(service);
    }

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
    void setNodeMaps(NodeMaps service) {
        services.maps().set(service);
    }

    void unsetNodeMaps(NodeMaps service) {
        services.maps().unset(service);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addRoutes(WebRoutes routes) {
        services.extensions().add(routes);
    }

    void removeRoutes(WebRoutes routes) {
        services.extensions().remove(routes);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addFiles(WebFiles files) {
        services.files().add(files);
    }

    void removeFiles(WebFiles files) {
        services.files().remove(files);
    }
}
