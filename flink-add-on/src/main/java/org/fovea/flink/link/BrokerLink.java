package org.fovea.flink.link;

import jakarta.jms.BytesMessage;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;
import org.apache.activemq.ActiveMQConnection;
import org.apache.activemq.command.ActiveMQTopic;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A link that connects again when its broker has been away, and loses what is sent meanwhile. */
final class BrokerLink implements Link {
    private static final Logger LOG = LoggerFactory.getLogger(BrokerLink.class);

    private final Broker broker;
    private final ActiveMQTopic to;
    private final ActiveMQTopic from;
    private final @Nullable Consumer<byte[]> receiver;
    private final boolean ownsTopics;
    private final Ticker keeper = new Ticker("fovea-broker-link");
    private volatile @Nullable Line line;
    private volatile boolean closed;

    private record Line(ActiveMQConnection connection, Session session, MessageProducer producer) {}

    private BrokerLink(
            Broker broker,
            ActiveMQTopic to,
            ActiveMQTopic from,
            @Nullable Consumer<byte[]> receiver,
            boolean ownsTopics) {
        this.broker = broker;
        this.to = to;
        this.from = from;
        this.receiver = receiver;
        this.ownsTopics = ownsTopics;
    }

    static Link open(
            Broker broker,
            ActiveMQTopic to,
            ActiveMQTopic from,
            @Nullable Consumer<byte[]> receiver,
            boolean ownsTopics)
            throws IOException {
        BrokerLink link = new BrokerLink(broker, to, from, receiver, ownsTopics);
        link.line = link.connect();
        link.keeper.every(Duration.ofSeconds(1), link::mend);
        return link;
    }

    private Line connect() throws IOException {
        ActiveMQConnection connection = broker.connect();
        try {
            if (receiver != null) {
                Pieces pieces = new Pieces(receiver);
                connection
                        .createSession(false, Session.DUPS_OK_ACKNOWLEDGE)
                        .createConsumer(from)
                        .setMessageListener(message -> receive(message, pieces));
            }
            Session session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
            MessageProducer producer = session.createProducer(to);
            producer.setDeliveryMode(DeliveryMode.NON_PERSISTENT);
            return new Line(connection, session, producer);
        } catch (JMSException e) {
            closeQuietly(connection);
            throw broker.fault(e);
        }
    }

    private void mend() {
        Line present = line;
        if (present != null && present.connection().isTransportFailed()) {
            LOG.warn("{} has gone; trying again each second", broker);
            line = null;
            closeQuietly(present.connection());
        }
        try {
            if (line == null) {
                line = connect();
            }
        } catch (IOException e) {
            LOG.debug("still away", e);
        }
        if (closed) {
            close();
        }
    }

    private static void receive(Message message, Pieces pieces) {
        try {
            if (message instanceof BytesMessage bytes && bytes.getBodyLength() > 0) {
                // A message's id is its producer's and a count.
                String id = message.getJMSMessageID();
                pieces.add(id.substring(0, Math.max(0, id.lastIndexOf(':'))), bytes.getBody(byte[].class));
            }
        } catch (JMSException | IllegalArgumentException e) {
            LOG.warn("a message is passed over: {}", e.getMessage());
        }
    }

    @Override
    public synchronized void send(byte[] message) {
        Line present = line;
        if (present == null) {
            return;
        }
        try {
            for (byte[] piece : Pieces.of(message)) {
                BytesMessage bytes = present.session().createBytesMessage();
                bytes.writeBytes(piece);
                present.producer().send(bytes);
            }
        } catch (JMSException e) {
            LOG.debug("a message is lost", e);
        }
    }

    @Override
    public void close() {
        closed = true;
        keeper.close();
        Line last = line;
        line = null;
        if (last != null) {
            closeQuietly(last.connection());
            if (ownsTopics) {
                removeTopics();
            }
        }
    }

    private void removeTopics() {
        try (ActiveMQConnection connection = broker.connect()) {
            connection.destroyDestination(from);
            connection.destroyDestination(to);
        } catch (IOException | JMSException e) {
            LOG.debug("the topics stay until the broker restarts", e);
        }
    }

    static void closeQuietly(@Nullable ActiveMQConnection connection) {
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (JMSException e) {
            LOG.debug("the connection had failed already", e);
        }
    }
}
