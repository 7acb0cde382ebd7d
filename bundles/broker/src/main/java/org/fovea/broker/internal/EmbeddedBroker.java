package org.fovea.broker.internal;

import jakarta.jms.ConnectionFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Endpoint;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Topics;
import org.fovea.support.SettingValues;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a broker running: starts it on a thread of its own, and again when its settings change or its store fails. */
public final class EmbeddedBroker implements HealthCheck, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedBroker.class);
    private static final String PART = "broker";
    private static final AtomicInteger INSTANCES = new AtomicInteger();
    private static final long MOST_PAUSE_SECONDS = 30;

    static {
        // Without a number of its own for its ids, ActiveMQ gets one by opening a port on every interface.
        System.getProperties()
                .putIfAbsent(
                        "activemq.idgenerator.localport",
                        Long.toString(ProcessHandle.current().pid()));
    }

    private final String name = "fovea-" + INSTANCES.incrementAndGet();
    private final OwnConnections own = new OwnConnections(name);
    private final Logins logins;
    private final Consumer<List<Endpoint>> announcer;
    private final TopicRules topics = new TopicRules();
    private final ScheduledExecutorService keeper =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "fovea-broker"));

    // Only the keeper's thread uses these.
    private @Nullable BrokerSettings settings;
    private @Nullable RunningBroker running;
    private @Nullable String badSetting;
    private @Nullable Finding failure;
    private long nextAttempt = System.nanoTime();
    private long pauseSeconds;

    private volatile List<Endpoint> endpoints = List.of();
    private volatile List<Finding> findings = List.of(new Finding(PART, Level.DOWN, "starting"));

    /**
     * @param accounts gives null while they are away
     * @param announcer is told the open ports whenever they change
     */
    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the keeper, and catches its own failures.
    public EmbeddedBroker(Supplier<@Nullable Accounts> accounts, Consumer<List<Endpoint>> announcer) {
        this.logins = new Logins(accounts);
        this.announcer = announcer;
        keeper.scheduleWithFixedDelay(this::keep, 1, 1, TimeUnit.SECONDS);
    }

    /** Whether these settings leave the broker switched on. Faulty ones do. */
    static boolean isEnabled(Map<String, ?> properties) {
        try {
            return new SettingValues(properties).flag("enabled", true);
        } catch (IllegalArgumentException e) {
            return true;
        }
    }

    /** Puts settings in force, and completes when that is done. If they are faulty, the last good ones stay. */
    public CompletableFuture<Void> configure(Path home, Map<String, ?> properties) {
        return CompletableFuture.runAsync(
                () -> {
                    adopt(home, properties);
                    keep();
                },
                keeper);
    }

    /** Null while the connector is away. */
    public void follow(@Nullable Topics connector) {
        topics.follow(connector);
    }

    /** For the server's own connections, which may do everything. They fail while the broker is not running. */
    public ConnectionFactory connectionFactory() {
        return own;
    }

    public List<Endpoint> endpoints() {
        return endpoints;
    }

    @Override
    public List<Finding> check() {
        return findings;
    }

    private void adopt(Path home, Map<String, ?> properties) {
        try {
            BrokerSettings wanted = BrokerSettings.of(home, properties);
            if (!wanted.equals(settings)) {
                stop();
            }
            settings = wanted;
            badSetting = null;
            failure = null;
            nextAttempt = System.nanoTime();
        } catch (IllegalArgumentException e) {
            badSetting = BrokerSettings.PID + ": " + e.getMessage()
                    + (settings == null ? "; the broker is off until this is mended" : "; the last settings stay");
            LOG.warn(badSetting);
        }
    }

    private void keep() {
        try {
            if (running != null && running.storeFailure() != null) {
                throw running.storeFailure();
            }
            if (running == null && System.nanoTime() - nextAttempt >= 0) {
                start();
            }
            if (running != null) {
                running.listen();
                announce(running.endpoints());
                logins.recheck();
            }
        } catch (IllegalArgumentException e) {
            fail(new Finding(PART, Level.DEGRADED, BrokerSettings.PID + ": " + e.getMessage()), e);
        } catch (Exception | LinkageError e) {
            fail(new Finding(PART, Level.DOWN, "its store cannot be used: " + Causes.root(e) + "; trying again"), e);
        }
        if (settings != null || badSetting != null) {
            findings = examine();
        }
    }

    private void start() throws Exception {
        if (settings != null && settings.enabled()) {
            running = new RunningBroker(settings, logins);
            running.start(name, topics);
            own.setOpen(true);
            pauseSeconds = 0;
            failure = null;
        }
    }

    private void fail(Finding finding, Throwable cause) {
        if (!finding.equals(failure)) {
            LOG.error("The broker is not running: {}", finding.message(), cause);
        }
        failure = finding;
        nextAttempt = System.nanoTime() + TimeUnit.SECONDS.toNanos(pauseSeconds);
        pauseSeconds = Math.min(2 * pauseSeconds + 1, MOST_PAUSE_SECONDS);
        stop();
    }

    private List<Finding> examine() {
        List<Finding> found = new ArrayList<>();
        if (badSetting != null) {
            found.add(new Finding(PART, Level.DEGRADED, badSetting));
        }
        if (failure != null) {
            found.add(failure);
        }
        if (running != null) {
            running.troubles().forEach(trouble -> found.add(new Finding(PART, Level.DEGRADED, trouble)));
        }
        if (found.isEmpty()) {
            String addresses =
                    endpoints.stream().map(open -> open.address().toString()).collect(Collectors.joining(", "));
            found.add(new Finding(PART, Level.OK, running == null ? "switched off" : "listening on " + addresses));
        }
        return List.copyOf(found);
    }

    private void announce(List<Endpoint> open) {
        if (!open.equals(endpoints)) {
            endpoints = open;
            announcer.accept(open);
        }
    }

    private void stop() {
        own.setOpen(false);
        announce(List.of());
        if (running != null) {
            running.close();
            running = null;
        }
    }

    @Override
    public void close() {
        CompletableFuture.runAsync(
                        () -> {
                            settings = null;
                            keeper.shutdown();
                            stop();
                        },
                        keeper)
                .join();
    }
}
