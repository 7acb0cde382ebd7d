package org.fovea.cluster.internal.link;

import jakarta.jms.Destination;
import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;

/**
 * Where calls of one kind go: a queue that any number of nodes share, or a topic with a durable subscription.
 *
 * @param purpose what the traffic counts as
 * @param party who answers, for people
 */
public record Address(String name, boolean isQueue, String purpose, String party) {
    private static final String PREFIX = "fovea.cluster.";

    /** A node that has just subscribed to a topic names it here, since it may have missed what was sent before. */
    static final String ARRIVALS = PREFIX + "arrivals";

    public static Address queue(String name, String purpose, String party) {
        return new Address(PREFIX + name, true, purpose, party);
    }

    public static Address topic(String name, String purpose, String party) {
        return new Address(PREFIX + name, false, purpose, party);
    }

    /** The topic on which a node gets its answers. */
    static String answersOf(String node) {
        return PREFIX + "answers." + node;
    }

    Destination in(Session session) throws JMSException {
        return isQueue ? session.createQueue(name) : session.createTopic(name);
    }

    /** It is handed one message at a time. */
    MessageConsumer subscribe(Session session) throws JMSException {
        String withOptions = name + "?consumer.prefetchSize=1";
        return isQueue
                ? session.createConsumer(session.createQueue(withOptions))
                : session.createDurableSubscriber(session.createTopic(withOptions), name);
    }
}
