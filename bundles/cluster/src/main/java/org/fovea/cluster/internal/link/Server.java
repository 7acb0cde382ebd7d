package org.fovea.cluster.internal.link;

import jakarta.jms.Connection;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.fovea.wire.ValueFormat;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers the calls to one address. A call is acknowledged only after its answer is sent, so the broker hands it out
 * again if this node ends meanwhile.
 */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);
    private static final Duration GLANCE = Duration.ofMillis(250);

    private final Link link;
    private final Address address;
    private final List<Thread> threads;
    private volatile boolean closed;

    /** Does the work of a call. It may throw an {@link Inability}, an InputException or an UnavailableException. */
    public interface Handler<T> {
        byte[] answer(String caller, T question);
    }

    /** A topic has one thread, which keeps the order of its calls. */
    public <T> Server(Link link, Address address, int threads, ValueFormat<T> questions, Handler<T> handler) {
        this.link = link;
        this.address = address;
        this.threads = Stream.generate(() -> new Responder<>(link.name(), questions, handler, () -> closed))
                .limit(address.isQueue() ? threads : 1)
                .map(responder -> Threads.start(address.purpose(), () -> run(responder)))
                .toList();
    }

    private void run(Responder<?> responder) {
        while (!closed) {
            Connection connection = link.await(GLANCE);
            if (connection != null) {
                try (Session session = connection.createSession(false, Session.CLIENT_ACKNOWLEDGE)) {
                    serve(session, responder);
                } catch (JMSException e) {
                    LOG.debug("Subscribing to {} again, since {}", address.name(), e.toString());
                    LockSupport.parkNanos(closed ? 0 : GLANCE.toNanos());
                }
            }
        }
    }

    private void serve(Session session, Responder<?> responder) throws JMSException {
        MessageConsumer consumer = address.subscribe(session);
        MessageProducer producer = session.createProducer(null);
        if (!address.isQueue()) {
            producer.send(
                    session.createTopic(Address.ARRIVALS),
                    session.createTextMessage(address.name()),
                    DeliveryMode.NON_PERSISTENT,
                    Message.DEFAULT_PRIORITY,
                    0);
        }
        try {
            while (!closed) {
                Message message = consumer.receive(GLANCE.toMillis());
                if (message != null) {
                    answer(message, session, producer, responder);
                }
            }
        } finally {
            // An interrupted thread could not close its session.
            Thread.interrupted();
        }
    }

    private static void answer(Message message, Session session, MessageProducer producer, Responder<?> responder)
            throws JMSException {
        Letter call = Letter.of(message);
        if (call != null) {
            Letter answer = responder.answer(call, message.getIntProperty("JMSXDeliveryCount"));
            Thread.interrupted();
            answer.send(session, producer, session.createTopic(Address.answersOf(call.sender())), Letter.LIFE);
        }
        message.acknowledge();
    }

    @Override
    public void close() {
        closed = true;
        threads.forEach(Thread::interrupt);
        threads.forEach(Threads::join);
    }
}
