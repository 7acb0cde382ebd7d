package org.fovea.jms.internal;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.TextMessage;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the connector needs of a message. Only text and bytes are ever opened. */
final class Envelope {
    private static final int MOST_BYTES = 64 << 20;

    private final Message message;

    Envelope(Message message) {
        this.message = message;
    }

    /** The one it was sent to, as JMS spells it, even if the broker has forwarded it since. */
    String topic() throws JMSException {
        // As a property, ActiveMQ gives the original destination.
        String qualified = String.valueOf(message.getObjectProperty("JMSDestination"));
        return qualified.substring(qualified.indexOf("://") + "://".length());
    }

    /** The broker stores it with the message, so it is the same at every delivery. */
    Instant arrival() throws JMSException {
        long arrival = message.getLongProperty("JMSActiveMQBrokerInTime");
        return Instant.ofEpochMilli(arrival != 0 ? arrival : message.getJMSTimestamp());
    }

    /** How long the broker kept it, by the broker's own clock. */
    long millisInBroker() throws JMSException {
        return message.getLongProperty("JMSActiveMQBrokerOutTime") - message.getLongProperty("JMSActiveMQBrokerInTime");
    }

    boolean isRedelivered() throws JMSException {
        return message.getJMSRedelivered();
    }

    /** The first of these properties that is there and not blank. */
    @Nullable
    String property(String... names) throws JMSException {
        for (String name : names) {
            String value = message.getStringProperty(name);
            if (value != null && !value.isBlank()) {
                return value.strip();
            }
        }
        return null;
    }

    byte[] body() throws JMSException {
        if (message instanceof TextMessage text) {
            return Objects.requireNonNullElse(text.getText(), "").getBytes(StandardCharsets.UTF_8);
        }
        if (!(message instanceof BytesMessage bytes)) {
            String kind = message.getClass().getSimpleName().replace("ActiveMQ", "");
            throw new JMSException("a JMS " + kind + " is not opened; send a TextMessage or a BytesMessage");
        }
        if (bytes.getBodyLength() > MOST_BYTES) {
            throw new JMSException("a message may have at most " + MOST_BYTES + " bytes");
        }
        byte[] body = new byte[(int) bytes.getBodyLength()];
        bytes.readBytes(body);
        return body;
    }
}
