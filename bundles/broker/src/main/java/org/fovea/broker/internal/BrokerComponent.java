package org.fovea.broker.internal;

import jakarta.jms.ConnectionFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Dictionary;
import java.util.List;
import java.util.Map;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Endpoint;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Home;
import org.fovea.api.live.Topics;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The broker in OSGi. It stays up while any other bundle restarts, so that producers notice nothing. */
@Component(immediate = true, configurationPid = BrokerSettings.PID, service = HealthCheck.class)
public final class BrokerComponent implements HealthCheck {
    private final BundleContext context;
    private final EmbeddedBroker broker;
    private final List<ServiceRegistration<Endpoint>> endpoints = new ArrayList<>();
    private final ServiceRegistration<ConnectionFactory> factory;
    private Map<String, ?> properties;
    private @Nullable Path home;
    private @Nullable Topics topics;

    @Reference(
            cardinality = ReferenceCardinality.OPTIONAL,
            policy = ReferencePolicy.DYNAMIC,
            policyOption = ReferencePolicyOption.GREEDY)
    private volatile @Nullable Accounts accounts;

    @Activate
    public BrokerComponent(BundleContext context, Map<String, Object> properties) {
        this.context = context;
        this.properties = properties;
        broker = new EmbeddedBroker(() -> accounts, this::announce);
        factory = context.registerService(ConnectionFactory.class, broker.connectionFactory(), state(properties));
    }

    @Modified
    void modified(Map<String, Object> changed) {
        synchronized (this) {
            properties = changed;
            configure();
        }
        factory.setProperties(state(changed));
    }

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    synchronized void setHome(Home arrived) {
        home = arrived.path();
        configure();
    }

    void unsetHome(Home gone) {
        // The broker's store has a lock of its own.
    }

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    synchronized void setTopics(Topics arrived) {
        topics = arrived;
        broker.follow(arrived);
    }

    synchronized void unsetTopics(Topics gone) {
        if (gone.equals(topics)) {
            topics = null;
            broker.follow(null);
        }
    }

    @Override
    public List<Finding> check() {
        return broker.check();
    }

    @Deactivate
    void deactivate() {
        factory.unregister();
        broker.close();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The health check tells how it went.
    private void configure() {
        if (home != null) {
            broker.configure(home, properties);
        }
    }

    /** On the broker's own thread. */
    private void announce(List<Endpoint> open) {
        endpoints.forEach(ServiceRegistration::unregister);
        endpoints.clear();
        open.forEach(endpoint -> endpoints.add(context.registerService(Endpoint.class, endpoint, null)));
    }

    private static Dictionary<String, Boolean> state(Map<String, ?> properties) {
        return FrameworkUtil.asDictionary(Map.of(Topics.EMBEDDED_BROKER, EmbeddedBroker.isEnabled(properties)));
    }
}
