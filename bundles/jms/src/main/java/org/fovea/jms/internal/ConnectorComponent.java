package org.fovea.jms.internal;

import jakarta.jms.ConnectionFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Home;
import org.fovea.api.live.Intake;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.TopicPublishers;
import org.fovea.api.live.Topics;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The connector in OSGi. It outlasts restarts of the runtime and of the broker. */
@Component(
        immediate = true,
        configurationPid = ConnectorSettings.PID,
        service = {HealthCheck.class, TopicPublishers.class})
public final class ConnectorComponent implements HealthCheck, TopicPublishers {
    private final BundleContext context;
    private final JmsConnector connector;
    private final List<ServiceRegistration<OutputSink>> sinks = new ArrayList<>();
    private @Nullable ServiceRegistration<Topics> topics;
    private Map<String, ?> properties;
    private @Nullable Path home;
    private @Nullable ConnectionFactory embedded;
    private boolean stopped;

    @Reference(
            cardinality = ReferenceCardinality.OPTIONAL,
            policy = ReferencePolicy.DYNAMIC,
            policyOption = ReferencePolicyOption.GREEDY)
    private volatile @Nullable Intake intake;

    /** Services are registered from here, since doing so inside another bundle's callback invites a deadlock. */
    private final ExecutorService registrar =
            Executors.newSingleThreadExecutor(work -> new Thread(work, "fovea-jms-services"));

    @Activate
    public ConnectorComponent(BundleContext context, Map<String, Object> properties) {
        this.context = context;
        this.properties = properties;
        connector = new JmsConnector(() -> intake);
    }

    @Modified
    synchronized void modified(Map<String, Object> changed) {
        properties = changed;
        configure();
    }

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    synchronized void setHome(Home arrived) {
        home = arrived.path();
        configure();
    }

    void unsetHome(Home gone) {
        // It will be the same folder when the runtime is back.
    }

    @Reference(
            cardinality = ReferenceCardinality.OPTIONAL,
            policy = ReferencePolicy.DYNAMIC,
            target = "(" + Topics.EMBEDDED_BROKER + "=*)")
    synchronized void setBroker(ConnectionFactory factory, Map<String, Object> state) {
        embedded = factory;
        connector.useEmbedded(factory, Objects.equals(state.get(Topics.EMBEDDED_BROKER), true));
        announceSoon();
    }

    void updatedBroker(ConnectionFactory factory, Map<String, Object> state) {
        setBroker(factory, state);
    }

    synchronized void unsetBroker(ConnectionFactory factory) {
        if (factory.equals(embedded)) {
            embedded = null;
            connector.useEmbedded(null, true);
        }
    }

    @Override
    public List<Finding> check() {
        return connector.check();
    }

    @Override
    public Publication open(String topic) {
        return connector.open(topic);
    }

    @Deactivate
    void deactivate() {
        synchronized (this) {
            stopped = true;
        }
        CompletableFuture.runAsync(this::withdraw, registrar).join();
        registrar.shutdown();
        connector.close();
    }

    private void configure() {
        if (home != null && !stopped) {
            connector.configure(home, properties);
            announceSoon();
        }
    }

    private void announceSoon() {
        if (home != null && !stopped) {
            registrar.execute(this::announce);
        }
    }

    private void announce() {
        if (topics == null) {
            topics = context.registerService(Topics.class, connector, null);
        }
        List<OutputSink> wanted = connector.sinks();
        if (wanted.size() != sinks.size()) {
            withdrawSinks();
            wanted.forEach(sink -> sinks.add(context.registerService(OutputSink.class, sink, null)));
        }
    }

    private void withdraw() {
        withdrawSinks();
        if (topics != null) {
            topics.unregister();
        }
    }

    private void withdrawSinks() {
        sinks.forEach(ServiceRegistration::unregister);
        sinks.clear();
    }
}
