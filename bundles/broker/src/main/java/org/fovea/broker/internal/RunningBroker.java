package org.fovea.broker.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.KeyManagerFactory;
import org.apache.activemq.broker.BrokerPlugin;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.broker.SslContext;
import org.apache.activemq.broker.SuppressReplyException;
import org.apache.activemq.broker.TransportConnector;
import org.apache.activemq.broker.region.DurableTopicSubscription;
import org.apache.activemq.broker.region.RegionBroker;
import org.apache.activemq.broker.region.TopicRegion;
import org.apache.activemq.broker.region.policy.PolicyEntry;
import org.apache.activemq.broker.region.policy.PolicyMap;
import org.apache.activemq.util.DefaultIOExceptionHandler;
import org.fovea.api.live.Endpoint;
import org.fovea.support.TlsSettings;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One life of ActiveMQ, under one set of settings. */
final class RunningBroker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RunningBroker.class);
    private static final long MEMORY_BYTES =
            Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 4);
    private static final int FAR_BEHIND = 10_000;

    private final BrokerService service = new BrokerService();
    private final Path folder;
    private final BrokerSettings settings;
    private final Logins logins;
    private final Inbox inbox;
    private final Map<Protocol, Endpoint> listeners = new ConcurrentHashMap<>();
    private final Map<Protocol, String> unbound = new ConcurrentHashMap<>();
    private volatile @Nullable IOException storeFailure;

    RunningBroker(BrokerSettings settings, Logins logins) {
        this.logins = logins;
        this.folder = settings.home().resolve("broker");
        this.settings = settings;
        this.inbox = new Inbox(folder, settings);
    }

    /** Opens the store, but no port yet. Throws an IllegalArgumentException if a setting is at fault. */
    void start(String name, TopicRules topics) throws Exception {
        if (settings.tls().isWanted()) {
            service.setSslContext(certificate(settings.tls()));
        }
        Files.createDirectories(folder);
        Stores stores = new Stores(folder, settings.salvage());
        service.setBrokerName(name);
        service.setUseJmx(false);
        service.setUseShutdownHook(false);
        service.setAdvisorySupport(false);
        service.setUseVirtualTopics(false);
        service.setDataDirectoryFile(folder.toFile());
        service.setTmpDataDirectory(folder.resolve("spool").toFile());
        service.setPersistenceAdapter(stores.adapter());
        service.setIoExceptionHandler(new FailureHandler());
        service.setPlugins(new BrokerPlugin[] {
            next -> new Gate(new Funnel(next, inbox, stores, settings), logins, topics),
            MqttRefusals::new,
            LoginRefusals::new
        });
        limit();
        service.start();
        inbox.open(service);
    }

    private static SslContext certificate(TlsSettings tls) {
        try {
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(tls.keyStore(), tls.secret());
            return new SslContext(keys.getKeyManagers(), null, null);
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** The inbox bounds the events. ActiveMQ's own limits would let one subscriber hold up everybody. */
    private void limit() {
        service.getSystemUsage().getMemoryUsage().setLimit(MEMORY_BYTES);
        service.getSystemUsage().getStoreUsage().setLimit(0);
        service.getSystemUsage().getTempUsage().setLimit(0);
        if (!settings.subscriberTimeout().isZero()) {
            service.setOfflineDurableSubscriberTimeout(
                    settings.subscriberTimeout().toMillis());
        }
        PolicyEntry events = policy();
        events.setQueue(">");
        events.setMemoryLimit(MEMORY_BYTES / 4);
        events.setMaxPageSize(1000);
        PolicyEntry output = policy();
        output.setTopic(">");
        output.setUseCache(false);
        PolicyMap policies = new PolicyMap();
        policies.setPolicyEntries(List.of(events, output));
        service.setDestinationPolicy(policies);
    }

    private static PolicyEntry policy() {
        PolicyEntry policy = new PolicyEntry();
        policy.setProducerFlowControl(false);
        policy.setExpireMessagesPeriod(0);
        return policy;
    }

    /** Opens the ports that are not open yet. One that is taken does not keep the others shut. */
    void listen() throws Exception {
        for (Protocol protocol : settings.protocols()) {
            if (!listeners.containsKey(protocol)) {
                listen(protocol);
            }
        }
    }

    private void listen(Protocol protocol) throws Exception {
        Ports ports = new Ports(folder, settings);
        TransportConnector connector;
        try {
            connector = ports.bind(service, protocol);
        } catch (IOException e) {
            if (unbound.put(protocol, String.valueOf(e.getMessage())) == null) {
                LOG.warn("The broker {}", e.getMessage());
            }
            return;
        }
        service.startTransportConnector(connector);
        listeners.put(protocol, ports.listener(protocol, connector));
        unbound.remove(protocol);
    }

    List<Endpoint> endpoints() {
        return List.copyOf(new TreeMap<>(listeners).values());
    }

    /** Why the store must be opened anew, if it must. */
    @Nullable
    IOException storeFailure() {
        return storeFailure;
    }

    /** What needs attention. */
    List<String> troubles() {
        List<String> troubles = new ArrayList<>(new TreeMap<>(unbound).values());
        if (inbox.isDiskFull()) {
            troubles.add("the disk is full, so events are refused; see the setting disk.reserve");
        } else if (inbox.isFull()) {
            troubles.add("producers are held back; messages waiting: " + inbox.messages());
        }
        TopicRegion region = (TopicRegion) ((RegionBroker) service.getRegionBroker()).getTopicRegion();
        for (DurableTopicSubscription subscription :
                region.getDurableSubscriptions().values()) {
            int behind = subscription.getPendingQueueSize();
            if (behind >= FAR_BEHIND) {
                troubles.add("subscriber " + subscription.getSubscriptionKey().getClientId() + " is "
                        + (subscription.isActive() ? "" : "away and ") + behind + " messages behind");
            }
        }
        return troubles;
    }

    @Override
    public void close() {
        try {
            service.stop();
        } catch (Exception e) {
            LOG.warn("The broker did not stop cleanly: {}", Causes.root(e));
        }
    }

    /** After a failed write, only recovery can tell what the store holds. Until then nothing is acknowledged. */
    private final class FailureHandler extends DefaultIOExceptionHandler {
        @Override
        public void handle(IOException failure) {
            storeFailure = failure;
            throw new SuppressReplyException("the broker's store failed", failure);
        }
    }
}
