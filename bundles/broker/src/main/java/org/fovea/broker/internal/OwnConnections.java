package org.fovea.broker.internal;

import jakarta.jms.JMSException;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.apache.activemq.transport.Transport;

/**
 * Makes the server's own connections, within the process. ActiveMQ would accept one before it has opened its store,
 * and then build its queues in two threads at once. So none is made unless the broker is fully running.
 */
final class OwnConnections extends ActiveMQConnectionFactory {
    private static final long serialVersionUID = 1;

    private final transient Lock door = new ReentrantLock();
    private boolean open;

    OwnConnections(String brokerName) {
        super("fovea", Connectors.OWN_PASSWORD, "vm://" + brokerName + "?create=false");
        setWatchTopicAdvisories(false);
        setTrustedPackages(List.of());
        getRedeliveryPolicy().setMaximumRedeliveries(-1);
        getPrefetchPolicy().setQueuePrefetch(2000);
    }

    void setOpen(boolean running) {
        door.lock();
        try {
            open = running;
        } finally {
            door.unlock();
        }
    }

    @Override
    protected Transport createTransport() throws JMSException {
        door.lock();
        try {
            if (!open) {
                throw new JMSException("it is not running");
            }
            return super.createTransport();
        } finally {
            door.unlock();
        }
    }
}
