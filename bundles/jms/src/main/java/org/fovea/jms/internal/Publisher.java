package org.fovea.jms.internal;

import jakarta.jms.Connection;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.TopicPublishers;
import org.fovea.api.results.Log;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Publishes one log to its topic: a persistent message for each line, and a transaction for each call. */
final class Publisher implements OutputSink, TopicPublishers.Publication {
    static final String FORMAT_VERSION = "1";

    private static final Logger LOG = LoggerFactory.getLogger(Publisher.class);
    private static final long CLOSE_SECONDS = 5;

    private final Log log;
    private final Function<ConnectorSettings, String> topic;
    private final Consumer<Publisher> closed;
    private final Supplier<@Nullable Route> routes;

    /** Callers get interrupted, and a connection to the embedded broker that closes in mid-write restarts its store. */
    private final ExecutorService sender =
            Executors.newSingleThreadExecutor(work -> new Thread(work, "fovea-" + name()));

    private @Nullable Link link;
    private volatile @Nullable String trouble;

    private record Link(Route route, Connection connection) {}

    Publisher(Log log, Supplier<@Nullable Route> routes) {
        this(log, settings -> settings.topicFor(log), routes, publisher -> {});
    }

    Publisher(
            Log log,
            Function<ConnectorSettings, String> topic,
            Supplier<@Nullable Route> routes,
            Consumer<Publisher> closed) {
        this.log = log;
        this.topic = topic;
        this.closed = closed;
        this.routes = routes;
    }

    @Override
    public String name() {
        return "jms-" + log.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Set<Log> logs() {
        return Set.of(log);
    }

    /** Why the last delivery failed, if it did. */
    @Nullable
    String trouble() {
        return trouble;
    }

    @Override
    public void deliver(List<OutputStore.Entry> entries) throws IOException, InterruptedException {
        try {
            sender.submit(() -> {
                        send(entries);
                        return null;
                    })
                    .get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        } catch (RejectedExecutionException e) {
            throw new IOException("the JMS connector has stopped", e);
        }
    }

    @Override
    public void publish(OutputStore.Entry entry) throws IOException, InterruptedException {
        deliver(List.of(entry));
    }

    private void send(List<OutputStore.Entry> entries) throws IOException {
        Route route = routes.get();
        if (route == null) {
            throw new IOException("the JMS connector is switched off");
        }
        try (Session session = connection(route).createSession(true, Session.SESSION_TRANSACTED)) {
            MessageProducer producer = session.createProducer(session.createTopic(topic.apply(route.settings())));
            producer.setDeliveryMode(DeliveryMode.PERSISTENT);
            for (OutputStore.Entry entry : entries) {
                producer.send(message(session, entry));
            }
            session.commit();
            trouble = null;
        } catch (JMSException | RuntimeException e) {
            disconnect();
            trouble = log.name().toLowerCase(Locale.ROOT) + " wait in the store, since " + route.trouble(e);
            throw new IOException(route.trouble(e), e);
        }
    }

    private static TextMessage message(Session session, OutputStore.Entry entry) throws JMSException {
        TextMessage message = session.createTextMessage(entry.json());
        message.setStringProperty("id", entry.id());
        message.setLongProperty("number", entry.number());
        message.setStringProperty("template", entry.template());
        message.setStringProperty("formatVersion", FORMAT_VERSION);
        message.setStringProperty("content-type", "application/json");
        // Without it, ActiveMQ hands a persistent message to MQTT subscribers at QoS 0.
        message.setIntProperty("ActiveMQ.MQTT.QoS", 1);
        return message;
    }

    private Connection connection(Route route) throws JMSException {
        Link open = link;
        if (open == null || !open.route().equals(route)) {
            disconnect();
            open = new Link(route, route.connect());
            link = open;
        }
        return open.connection();
    }

    /** Lets a delivery that is under way finish, within reason. */
    @Override
    public void close() {
        closed.accept(this);
        sender.execute(this::disconnect);
        sender.shutdown();
        try {
            if (!sender.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS)) {
                sender.shutdownNow();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void disconnect() {
        Link open = link;
        link = null;
        if (open != null) {
            try {
                open.connection().close();
            } catch (JMSException e) {
                LOG.debug("A broken connection did not close cleanly", e);
            }
        }
    }
}
