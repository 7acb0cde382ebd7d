package org.fovea.cluster.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.live.Endpoint;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Home;
import org.fovea.api.live.OutputCopies;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Joins the cluster that the settings name, and runs its broker if that is a role. A change starts both anew. */
@Component(
        immediate = true,
        service = HealthCheck.class,
        configurationPid = NodeSettings.PID,
        configurationPolicy = ConfigurationPolicy.REQUIRE)
public final class NodeComponent implements HealthCheck {
    private static final Logger LOG = LoggerFactory.getLogger(NodeComponent.class);

    private final List<ServiceRegistration<?>> registrations = new ArrayList<>();
    private @Nullable ClusterBroker broker;
    private @Nullable Node node;
    private @Nullable String fault;

    @Activate
    public NodeComponent(BundleContext bundle, Map<String, Object> properties) {
        String named = bundle.getProperty(Home.PROPERTY);
        Path home = named == null ? Path.of(String.valueOf(bundle.getProperty("karaf.base")), "fovea") : Path.of(named);
        try {
            NodeSettings settings = NodeSettings.of(home, properties);
            if (settings.isGateway() != Boolean.parseBoolean(bundle.getProperty(OutputCopies.GATEWAY))) {
                throw new IllegalArgumentException("these roles need a restart, with " + OutputCopies.GATEWAY + "="
                        + settings.isGateway() + " unless it is by fovea serve");
            }
            start(bundle, settings);
        } catch (IllegalArgumentException e) {
            fault = NodeSettings.PID + ": " + e.getMessage();
            LOG.error(fault);
        }
    }

    private void start(BundleContext bundle, NodeSettings settings) {
        if (settings.has(Role.BROKER)) {
            broker = new ClusterBroker(settings);
            registrations.add(bundle.registerService(Endpoint.class, broker, null));
        }
        if (!settings.roles().equals(Set.of(Role.BROKER))) {
            node = new Node(settings, false);
            registrations.add(node.register(bundle));
        }
    }

    @Override
    public List<Finding> check() {
        if (fault != null) {
            return List.of(new Finding(Node.PART, Level.DOWN, fault));
        }
        return Stream.<HealthCheck>concat(Stream.ofNullable(broker), Stream.ofNullable(node))
                .flatMap(part -> part.check().stream())
                .toList();
    }

    /** The roles stop first, so that processing can still fetch its state from the other nodes. */
    @Deactivate
    void deactivate() {
        registrations.forEach(ServiceRegistration::unregister);
        if (node != null) {
            node.close();
        }
        if (broker != null) {
            broker.close();
        }
    }
}
