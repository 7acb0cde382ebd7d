package org.fovea.jms.internal;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.fovea.api.results.Log;
import org.jspecify.annotations.Nullable;
import java.util.Set;
import java.util.function.Supplier;

import java.util.concurrent.atomic.AtomicReference;
import jakarta.jms.Connection;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Publishes one log to its topic: a persistent message for each line, and a transaction for each call. */
final class Publisher implements OutputSink, AutoCloseable {
    static final String FORMAT_VERSION = "1";

    private static final Logger LOG = LoggerFactory.getLogger(Publisher.class);

    private final Log log;
    private final Supplier<@Nullable Route> routes;
    private final AtomicReference<@Nullable Link> link = new AtomicReference<>();
    private volatile @Nullable String trouble;

    private record Link(Route route, Connection connection) {}

    Publisher(Log log, Supplier<@Nullable Route> routes) {
        this.log = log;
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
    public void deliver(List<OutputStore.Entry> entries) throws IOException {
        Route route = routes.get();
        if (route == null) {
            throw new IOException("the JMS connector is switched off");
        }
        try (Session session = connection(route).createSession(true, Session.SESSION_TRANSACTED)) {
            MessageProducer producer = session.createProducer(session.createTopic(route.settings().topicFor(log)));
            producer.setDeliveryMode(DeliveryMode.PERSISTENT);
            for (OutputStore.Entry entry : entries) {
                producer.send(message(session, entry));
            }
            session.commit();
            trouble = null;
        } catch (JMSException | RuntimeException e) {
            close();
            trouble = log.name().toLowerCase(Locale.ROOT) + " wait in the store, since " + route.trouble(e);
            throw new IOException(route.trouble(e), e);
        } finally {
            if (routes.get() == null) {
                close();
            }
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
        Link open = link.get();
        if (open == null || !open.route().equals(route)) {
            close();
            open = new Link(route, route.connect());
            link.set(open);
        }
        return open.connection();
    }

    /** Any thread. A delivery that is under way fails. */
    @Override
    public void close() {
        Link open = link.getAndSet(null);
        if (open != null) {
            try {
                open.connection().close();
            } catch (JMSException e) {
                LOG.debug("A broken connection did not close cleanly", e);
            }
        }
    }
}
