package org.fovea.broker.internal;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.broker.TransportConnection;
import org.apache.activemq.command.ConnectionInfo;

/**
 * If a login fails while ActiveMQ is still starting the connection on another thread, it hangs up without the reason.
 * This holds the refusal back until the start is over.
 */
final class LoginRefusals extends BrokerFilter {
    /** Bounded, since a transport may read on the thread that starts it. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final Duration PAUSE = Duration.ofMillis(1);

    LoginRefusals(Broker next) {
        super(next);
    }

    @Override
    public void addConnection(ConnectionContext context, ConnectionInfo info) throws Exception {
        try {
            super.addConnection(context, info);
        } catch (Exception refusal) {
            if (context.getConnection() instanceof TransportConnection connection) {
                awaitStart(connection);
            }
            throw refusal;
        }
    }

    private static void awaitStart(TransportConnection connection) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (connection.isStarting() && deadline - System.nanoTime() > 0) {
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
