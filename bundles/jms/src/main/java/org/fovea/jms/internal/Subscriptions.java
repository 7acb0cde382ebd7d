package org.fovea.jms.internal;

import jakarta.jms.InvalidDestinationException;
import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/**
 * The durable subscriptions on an external broker. There is one for each topic filter, named after it, since changing
 * a subscription would drop its messages. A file lists them, since JMS cannot, and one left behind would fill the
 * broker's disk.
 */
final class Subscriptions {
    private Subscriptions() {}

    static List<MessageConsumer> open(Session session, List<String> filters, Path state)
            throws JMSException, IOException {
        Path file = state.resolve("subscriptions");
        List<String> before = Files.exists(file) ? Files.readAllLines(file) : List.of();
        for (String filter : before) {
            if (!filters.contains(filter)) {
                unsubscribe(session, filter);
            }
        }
        if (!before.equals(filters)) {
            Files.createDirectories(state);
            Files.move(Files.write(state.resolve("subscriptions.part"), filters), file, StandardCopyOption.ATOMIC_MOVE);
        }
        List<MessageConsumer> consumers = new ArrayList<>();
        for (String filter : filters) {
            consumers.add(session.createDurableSubscriber(session.createTopic(filter), filter));
        }
        return consumers;
    }

    private static void unsubscribe(Session session, String name) throws JMSException {
        try {
            session.unsubscribe(name);
        } catch (InvalidDestinationException goneAlready) {
            // As it is meant to be.
        }
    }
}
