package org.fovea.jms.internal;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.fovea.jms.internal.mapping.Mapping;
import org.jspecify.annotations.Nullable;

/** One connection on which events come in. One thread. */
final class Feed implements AutoCloseable {
    /** With several subscriptions, how long to wait on one before looking at the others. */
    private static final long TURN_MILLIS = 10;

    private final Route route;
    private final Connection connection;
    private final List<MessageConsumer> consumers = new ArrayList<>();
    private volatile @Nullable JMSException failure;
    private Mapping subscribed = Mapping.EMPTY;
    private int turn;

    Feed(Route route) throws JMSException {
        this.route = route;
        connection = route.connect();
    }

    void open() throws JMSException, IOException {
        String queue = route.queue();
        if (queue == null) {
            connection.setClientID(route.settings().clientId());
        }
        connection.setExceptionListener(e -> failure = e);
        Session session = connection.createSession(false, Session.CLIENT_ACKNOWLEDGE);
        subscribed = route.devices().mapping();
        if (queue == null) {
            consumers.addAll(Subscriptions.open(session, Route.inbound(route.settings(), subscribed), route.state()));
        } else {
            consumers.add(session.createConsumer(session.createQueue(queue)));
        }
        connection.start();
    }

    /** Whether the mapping now asks for other subscriptions. */
    boolean isOutdated() {
        return route.queue() == null
                && !subscribed.filters().equals(route.devices().mapping().filters());
    }

    /** Null if none came in time. Acknowledging it acknowledges all that came before, too. */
    @Nullable
    Message next(long millis) throws JMSException {
        long step = consumers.size() == 1 ? millis : Math.min(millis, TURN_MILLIS);
        Message message = waiting();
        for (long waited = 0; message == null && waited < millis; waited += step) {
            message = consumers.get(turn).receive(step);
            if (message == null) {
                message = waiting();
            }
        }
        JMSException broken = failure;
        if (broken != null) {
            throw broken;
        }
        return message;
    }

    private @Nullable Message waiting() throws JMSException {
        for (int i = 1; i <= consumers.size(); i++) {
            int candidate = (turn + i) % consumers.size();
            Message message = consumers.get(candidate).receiveNoWait();
            if (message != null) {
                turn = candidate;
                return message;
            }
        }
        return null;
    }

    @Override
    public void close() throws JMSException {
        connection.close();
    }
}
