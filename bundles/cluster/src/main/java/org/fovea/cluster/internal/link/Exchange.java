package org.fovea.cluster.internal.link;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A node's calls on one connection: a thread sends those that are due, and listeners take the answers. */
final class Exchange implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Exchange.class);

    private final Calls calls;
    private final Session listening;
    private final Session sending;
    private final MessageProducer producer;
    private final MessageConsumer answers;
    private final String subscription;
    private final Thread sender;
    private volatile boolean ended;

    /** Subscribes before it sends, so that no answer and no arrival can be missed. */
    Exchange(Connection connection, String node, Calls calls) throws JMSException {
        this.calls = calls;
        subscription = Address.answersOf(node);
        listening = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
        answers = listening.createDurableSubscriber(listening.createTopic(subscription), subscription);
        answers.setMessageListener(this::take);
        listening.createConsumer(listening.createTopic(Address.ARRIVALS)).setMessageListener(this::take);
        sending = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
        producer = sending.createProducer(null);
        sender = Threads.start("calls", () -> send(connection));
    }

    private void take(Message message) {
        try {
            Letter answer = Letter.of(message);
            if (answer != null) {
                calls.answered(answer);
            } else if (message instanceof TextMessage arrival) {
                calls.repeat(address -> address.name().equals(textOf(arrival)));
            }
        } catch (JMSException e) {
            LOG.warn("An answer cannot be read: {}", e.toString());
        }
    }

    private static @Nullable String textOf(TextMessage arrival) {
        try {
            return arrival.getText();
        } catch (JMSException e) {
            return null;
        }
    }

    private void send(Connection connection) {
        try {
            boolean last;
            do {
                last = ended;
                for (Call call : calls.awaitDue(() -> ended)) {
                    call.letter().send(sending, producer, call.address().in(sending), call.life());
                }
            } while (!last);
        } catch (JMSException | InterruptedException e) {
            breakOff(connection, e);
        }
    }

    /** The next connection sends every open call again. */
    private static void breakOff(Connection connection, Exception cause) {
        try {
            connection.getExceptionListener().onException(new JMSException("cannot send: " + cause.getMessage()));
        } catch (JMSException e) {
            LOG.debug("The connection has ended already: {}", e.toString());
        }
    }

    /** Sends what is left. A passing node also gives up its subscription. */
    void leave() throws JMSException {
        close();
        if (calls.isPassing()) {
            answers.close();
            listening.unsubscribe(subscription);
        }
    }

    @Override
    public void close() {
        ended = true;
        calls.wake();
        Threads.join(sender);
    }
}
