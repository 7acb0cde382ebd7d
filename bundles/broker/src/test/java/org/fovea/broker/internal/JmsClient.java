package org.fovea.broker.internal;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.net.URI;
import org.apache.activemq.ActiveMQConnectionFactory;

/** A JMS client with ActiveMQ's default settings. */
public final class JmsClient implements AutoCloseable {
    private final Connection connection;
    private final Session session;
    private final MessageProducer producer;

    public JmsClient(URI address, String token) throws JMSException {
        this(new ActiveMQConnectionFactory("test", token, address), null);
    }

    public JmsClient(ConnectionFactory factory, String clientId) throws JMSException {
        connection = factory.createConnection();
        try {
            if (clientId != null) {
                connection.setClientID(clientId);
            }
            connection.start();
            session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
            producer = session.createProducer(null);
        } catch (JMSException e) {
            close();
            throw e;
        }
    }

    public Connection connection() {
        return connection;
    }

    public Session session() {
        return session;
    }

    /** The properties are names and values in turn. */
    public void send(String topic, String body, String... properties) throws JMSException {
        Message message = session.createTextMessage(body);
        for (int i = 0; i < properties.length; i += 2) {
            message.setStringProperty(properties[i], properties[i + 1]);
        }
        send(topic, message);
    }

    public void send(String topic, Message message) throws JMSException {
        producer.send(session.createTopic(topic), message);
    }

    public MessageConsumer subscribe(String topic) throws JMSException {
        return session.createConsumer(session.createTopic(topic));
    }

    public static Message receive(MessageConsumer consumer) throws JMSException {
        Message message = consumer.receive(Eventually.PATIENCE.toMillis());
        assertThat(message).as("a JMS message").isNotNull();
        return message;
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (JMSException brokenAlready) {
            // Many tests end by having the broker hang up.
        }
    }
}
