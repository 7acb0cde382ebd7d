package org.fovea.jms.internal;

import jakarta.jms.ConnectionFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Intake;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.TopicPublishers;
import org.fovea.api.live.Topics;
import org.fovea.api.results.Log;
import org.fovea.jms.internal.mapping.Mapping;
import org.fovea.jms.internal.mapping.MappingFile;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes events from a broker, the embedded one or another, and publishes results and indications on it. */
public final class JmsConnector implements HealthCheck, Topics, TopicPublishers, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JmsConnector.class);
    private static final String PART = "jms";
    private static final String STATE_FOLDER = "jms";

    private final Receiver receiver;
    private final List<Publisher> publishers;
    private final Map<Publisher, String> furtherTopics = new ConcurrentHashMap<>();
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "fovea-mapping"));

    private @Nullable Path home;
    private @Nullable ConnectionFactory embedded;
    private boolean embeddedEnabled = true;
    private @Nullable ConnectionFactory external;
    private volatile @Nullable ConnectorSettings settings;
    private volatile @Nullable MappingFile devices;
    private volatile @Nullable String badSetting;
    private volatile @Nullable Route route;

    /** @param intakes gives null while the runtime is away */
    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the watcher.
    public JmsConnector(Supplier<@Nullable Intake> intakes) {
        receiver = new Receiver(() -> route, intakes);
        publishers = List.of(new Publisher(Log.RESULTS, () -> route), new Publisher(Log.INDICATIONS, () -> route));
        receiver.start();
        watcher.scheduleWithFixedDelay(this::refreshMapping, 250, 250, TimeUnit.MILLISECONDS);
    }

    /** Puts settings in force. If they are faulty, the last good ones stay. */
    public synchronized void configure(Path newHome, Map<String, ?> properties) {
        if (!newHome.equals(home)) {
            home = newHome;
            devices = new MappingFile(newHome, newHome.resolve(STATE_FOLDER));
        }
        try {
            ConnectorSettings wanted = ConnectorSettings.of(properties);
            if (!wanted.equals(settings)) {
                external = wanted.url() == null ? null : ExternalBroker.factory(wanted.url(), wanted, newHome);
                settings = wanted;
            }
            badSetting = null;
        } catch (IllegalArgumentException e) {
            badSetting = ConnectorSettings.PID + ": " + e.getMessage()
                    + (settings == null ? "; the connector is off until this is mended" : "; the last settings stay");
            LOG.warn(badSetting);
        }
        reroute();
    }

    /** Takes note of the embedded broker. Its factory is null while its bundle is away. */
    public synchronized void useEmbedded(@Nullable ConnectionFactory factory, boolean enabled) {
        embedded = factory;
        embeddedEnabled = enabled;
        reroute();
    }

    private void reroute() {
        ConnectorSettings now = settings;
        MappingFile file = devices;
        if (home == null || file == null || now == null || !now.enabled() || (external == null && !embeddedEnabled)) {
            route = null;
        } else {
            route = new Route(external == null ? embedded : external, now, file, home.resolve(STATE_FOLDER));
        }
    }

    private void refreshMapping() {
        MappingFile file = devices;
        if (file != null) {
            file.refresh();
        }
    }

    /** None while the connector is switched off, so that no output waits for it. */
    public List<OutputSink> sinks() {
        return route == null ? List.of() : List.copyOf(publishers);
    }

    @Override
    public List<String> inbound() {
        MappingFile file = devices;
        return Route.inbound(current(), file == null ? Mapping.EMPTY : file.mapping());
    }

    @Override
    public List<String> outbound() {
        return Stream.concat(
                        Stream.of(current().resultsTopic(), current().indicationsTopic()),
                        furtherTopics.values().stream().sorted())
                .distinct()
                .toList();
    }

    @Override
    public Publication open(String topic) {
        ConnectorSettings.topic("topic", topic, "fovea.alerts");
        if (current().isForEvents(topic) || current().isForOutput(topic)) {
            throw new IllegalArgumentException("topic must be none of those for events, results and indications");
        }
        Publisher publisher = new Publisher(Log.RESPONSES, unused -> topic, () -> route, furtherTopics::remove);
        furtherTopics.put(publisher, topic);
        return publisher;
    }

    private ConnectorSettings current() {
        return Objects.requireNonNullElse(settings, ConnectorSettings.DEFAULTS);
    }

    @Override
    public List<Finding> check() {
        Route now = route;
        List<@Nullable String> troubles = new ArrayList<>();
        troubles.add(badSetting);
        if (now != null) {
            troubles.add(receiver.trouble(now));
            publishers.forEach(publisher -> troubles.add(publisher.trouble()));
            now.devices().mistakes().forEach(mistake -> troubles.add(mistake + "; the last good mapping stays"));
        }
        List<Finding> findings = new ArrayList<>();
        for (String trouble : troubles) {
            if (trouble != null) {
                findings.add(new Finding(PART, Level.DEGRADED, trouble));
            }
        }
        return findings.isEmpty() ? List.of(new Finding(PART, Level.OK, describe(now))) : findings;
    }

    private static String describe(@Nullable Route route) {
        if (route == null) {
            return "switched off";
        }
        int rules = route.devices().mapping().size();
        return "connected to " + route.broker() + (rules == 0 ? "" : "; mapped device topics: " + rules);
    }

    @Override
    public void close() {
        watcher.shutdownNow();
        receiver.close();
        synchronized (this) {
            home = null;
            route = null;
        }
        publishers.forEach(Publisher::close);
    }
}
