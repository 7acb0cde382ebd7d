package org.fovea.cluster.internal.link;

import jakarta.jms.BytesMessage;
import jakarta.jms.DeliveryMode;
import jakarta.jms.Destination;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Diagnostic;
import org.fovea.wire.ValueFormat;
import org.jspecify.annotations.Nullable;

/**
 * A call or its answer. All but the body are JMS headers, so that a node of another release can still say why it refuses.
 *
 * @param id the call's, unique in the cluster
 * @param sender the node's name
 * @param reason why a call has no result
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies are large, and nobody changes or compares one.
record Letter(String id, String sender, Kind kind, String reason, byte[] body) {
    /** How long the broker keeps one. A caller repeats its call well before that. */
    static final Duration LIFE = Duration.ofMinutes(10);

    /** A call, or how one ended. */
    enum Kind {
        CALL,
        DONE,
        /** The input is at fault. The body holds the diagnostics. */
        REFUSED,
        /** The service's own refusal, for now. The body holds the cause. */
        UNAVAILABLE,
        /** This node lacks something. Another may not, or this one later. */
        UNABLE,
        FAILED,
        /** The work hung, or ended the nodes that took it. */
        RUNAWAY
    }

    /** The body of a refusal. */
    record Mistakes(List<Diagnostic> diagnostics) {
        static final ValueFormat<Mistakes> FORMAT = ValueFormat.of(Mistakes.class);
    }

    static final ValueFormat<UnavailableException.Cause> CAUSE = ValueFormat.of(UnavailableException.Cause.class);

    /** Null for any other message, whose body stays unopened. */
    static @Nullable Letter of(Message message) throws JMSException {
        String id = message.getJMSCorrelationID();
        String sender = message.getStringProperty("sender");
        String type = message.getJMSType();
        Kind kind = Stream.of(Kind.values())
                .filter(known -> known.name().equals(type))
                .findAny()
                .orElse(null);
        if (!(message instanceof BytesMessage bytes) || id == null || sender == null || kind == null) {
            return null;
        }
        byte[] body = new byte[Math.toIntExact(bytes.getBodyLength())];
        bytes.readBytes(body);
        return new Letter(id, sender, kind, Objects.requireNonNullElse(message.getStringProperty("reason"), ""), body);
    }

    void send(Session session, MessageProducer producer, Destination to, Duration life) throws JMSException {
        BytesMessage message = session.createBytesMessage();
        message.setJMSCorrelationID(id);
        message.setJMSType(kind.name());
        message.setStringProperty("sender", sender);
        if (!reason.isEmpty()) {
            message.setStringProperty("reason", reason);
        }
        message.writeBytes(body);
        producer.send(to, message, DeliveryMode.PERSISTENT, Message.DEFAULT_PRIORITY, life.toMillis());
    }
}
