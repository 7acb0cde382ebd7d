package org.fovea.cluster.internal;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.net.ssl.KeyManagerFactory;
import org.apache.activemq.broker.BrokerPlugin;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.broker.SslContext;
import org.apache.activemq.broker.region.policy.PolicyEntry;
import org.apache.activemq.broker.region.policy.PolicyMap;
import org.apache.activemq.broker.region.policy.SharedDeadLetterStrategy;
import org.apache.activemq.broker.util.TimeStampingBrokerPlugin;
import org.apache.activemq.security.SimpleAuthenticationPlugin;
import org.apache.activemq.store.kahadb.KahaDBPersistenceAdapter;
import org.fovea.api.live.Endpoint;
import org.fovea.api.live.HealthCheck;
import org.fovea.cluster.internal.link.Access;
import org.fovea.support.TlsSettings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The ActiveMQ broker of a cluster. It speaks OpenWire alone, and admits only the cluster's own login. */
public final class ClusterBroker implements HealthCheck, Endpoint, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ClusterBroker.class);
    private static final long MEMORY_BYTES = 256L << 20;
    private static final int LARGEST_MESSAGE_BYTES = 1 << 30;
    private static final int JOURNAL_FILE_BYTES = 16 << 20;
    private static final long FORGET_MILLIS = Duration.ofHours(1).toMillis();
    private static final int CLEANUP_MILLIS = 10_000;

    private final BrokerService service = new BrokerService();
    private final URI address;

    /** Returns once it listens. Throws an IllegalArgumentException if it cannot. */
    public ClusterBroker(NodeSettings settings) {
        Access.prepareLibrary();
        address = URI.create(settings.access().url());
        String host = Objects.requireNonNullElse(settings.listening().host(), address.getHost());
        try {
            secure(settings, host);
            configure(settings.listening());
            String options = "wireFormat.maxFrameSize=" + LARGEST_MESSAGE_BYTES + "&transport.tcpNoDelay=true";
            service.addConnector(new URI(address.getScheme(), null, host, address.getPort(), null, options, null));
            service.start();
        } catch (Exception e) {
            close();
            throw new IllegalArgumentException("the broker cannot start: " + e.getMessage(), e);
        }
    }

    private void secure(NodeSettings settings, String host) throws IOException, GeneralSecurityException {
        Access access = settings.access();
        TlsSettings tls = settings.listening().tls();
        if (access.isTls()) {
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(tls.keyStore(), tls.secret());
            service.setSslContext(new SslContext(keys.getKeyManagers(), null, null));
        } else if (tls.isWanted() || !InetAddress.getByName(host).isLoopbackAddress()) {
            throw new IOException(
                    tls.isWanted()
                            ? "its certificate needs a url with ssl://"
                            : "beyond loopback it needs a url with ssl://, and a certificate");
        }
        SimpleAuthenticationPlugin login = new SimpleAuthenticationPlugin();
        login.setUserPasswords(Collections.singletonMap(access.user(), access.password()));
        login.setUserGroups(Collections.singletonMap(access.user(), Set.of()));
        service.setPlugins(new BrokerPlugin[] {
            login,
            // Messages then expire by the broker's clock, whatever the nodes' clocks say.
            new TimeStampingBrokerPlugin()
        });
    }

    private void configure(NodeSettings.Listening listening) throws IOException {
        KahaDBPersistenceAdapter store = new KahaDBPersistenceAdapter();
        store.setDirectory(listening.folder().toFile());
        store.setJournalMaxFileLength(JOURNAL_FILE_BYTES);
        store.setCleanupInterval(CLEANUP_MILLIS);
        // Callers repeat what has no answer when they connect again, so a power cut may cost the last second.
        store.setJournalDiskSyncStrategy("periodic");
        service.setPersistenceAdapter(store);
        service.setBrokerName("fovea-cluster-" + address.getPort());
        service.setDataDirectoryFile(listening.folder().toFile());
        service.setUseJmx(false);
        service.setUseShutdownHook(false);
        service.setAdvisorySupport(false);
        service.setUseVirtualTopics(false);
        service.setOfflineDurableSubscriberTimeout(FORGET_MILLIS);
        service.setSchedulePeriodForDestinationPurge((int) FORGET_MILLIS);
        service.getSystemUsage().getMemoryUsage().setLimit(MEMORY_BYTES);
        service.getSystemUsage().getStoreUsage().setLimit(listening.storeLimit());
        service.getSystemUsage().getTempUsage().setLimit(MEMORY_BYTES);
        PolicyMap policies = new PolicyMap();
        policies.setDefaultEntry(policy());
        service.setDestinationPolicy(policies);
    }

    private static PolicyEntry policy() {
        SharedDeadLetterStrategy discarding = new SharedDeadLetterStrategy();
        discarding.setProcessExpired(false);
        PolicyEntry policy = new PolicyEntry();
        policy.setDeadLetterStrategy(discarding);
        // A busy worker must not hold an iteration that an idle one could take.
        policy.setUsePrefetchExtension(false);
        // What waits for an absent node then takes no memory from the others.
        policy.setMemoryLimit(MEMORY_BYTES / 4);
        policy.setGcInactiveDestinations(true);
        policy.setInactiveTimeoutBeforeGC(FORGET_MILLIS);
        return policy;
    }

    @Override
    public String protocol() {
        return Node.PART;
    }

    @Override
    public URI address() {
        return address;
    }

    @Override
    public List<Finding> check() {
        return List.of(
                service.isStarted()
                        ? new Finding(Node.PART, Level.OK, "the broker listens at " + address)
                        : new Finding(Node.PART, Level.DOWN, "the broker has stopped; the log says why"));
    }

    @Override
    public void close() {
        try {
            service.stop();
        } catch (Exception e) {
            LOG.warn("The cluster's broker did not stop cleanly: {}", e.toString());
        }
    }
}
