package org.fovea.broker.internal;

import jakarta.jms.JMSException;
import jakarta.jms.ResourceAllocationException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.broker.ProducerBrokerExchange;
import org.apache.activemq.command.ConnectionInfo;
import org.apache.activemq.command.Message;
import org.apache.activemq.command.ProducerInfo;
import org.apache.activemq.command.TransactionId;
import org.fovea.support.RateLimit;

/**
 * Stores what clients send, to whichever event topic, in one queue. Unlike a subscription to many topics, a queue
 * keeps messages before anyone has asked for them, keeps their order across topics, and costs nothing per device.
 */
final class Funnel extends BrokerFilter {
    /** An open transaction's messages stay in memory. */
    private static final long TRANSACTION_BYTES = 128 << 20;

    private final Inbox inbox;
    private final Stores stores;
    private final long maxMessageBytes;
    private final RateLimit rate;
    private final Duration patience;

    Funnel(Broker next, Inbox inbox, Stores stores, BrokerSettings settings) {
        super(next);
        this.inbox = inbox;
        this.stores = stores;
        this.maxMessageBytes = settings.maxMessageBytes();
        this.rate = new RateLimit(settings.rate(), System::nanoTime);
        this.patience = settings.pushBack();
    }

    @Override
    public void addProducer(ConnectionContext context, ProducerInfo info) {
        // The broker would only create the producer's topic, to which nothing will go.
    }

    @Override
    public void removeProducer(ConnectionContext context, ProducerInfo info) {
        // None was added.
    }

    @Override
    public void send(ProducerBrokerExchange exchange, Message message) throws Exception {
        ConnectionContext context = exchange.getConnectionContext();
        Caller caller = Caller.of(context);
        if (caller == null) {
            super.send(exchange, message);
            return;
        }
        checkSize(caller, message);
        pace(caller.getUserName());
        inbox.awaitRoom(() -> context.getStopping().get());
        message.setOriginalDestination(message.getDestination());
        message.setDestination(Inbox.QUEUE);
        message.setPersistent(true);
        message.setExpiration(0);
        message.setGroupID(null);
        super.send(exchange, message);
        caller.sentUnflushed(!message.isResponseRequired());
    }

    /** Slows a sender down rather than refusing it, since an MQTT client would only be hung up on. */
    private void pace(String account) throws ResourceAllocationException {
        Duration waited = Duration.ZERO;
        for (Duration wait = rate.admit(account); !wait.isZero(); wait = rate.admit(account)) {
            waited = waited.plus(wait);
            if (waited.compareTo(patience) > 0) {
                throw new ResourceAllocationException(
                        account + " may send " + rate.perSecond() + " messages a second (rate.limit)");
            }
            LockSupport.parkNanos(wait.toNanos());
        }
    }

    private void checkSize(Caller caller, Message message) throws ResourceAllocationException {
        int bytes = message.getContent() == null ? 0 : message.getContent().getLength();
        if (bytes > maxMessageBytes) {
            throw new ResourceAllocationException("a message may have at most " + maxMessageBytes + " bytes");
        }
        if (message.isInTransaction() && caller.uncommittedBytes().addAndGet(message.getSize()) > TRANSACTION_BYTES) {
            throw new ResourceAllocationException("the transaction is too large; commit more often");
        }
    }

    @Override
    public void commitTransaction(ConnectionContext context, TransactionId id, boolean onePhase) throws Exception {
        endTransaction(context);
        super.commitTransaction(context, id, onePhase);
        // Topics that were being taken down may have passed over their subscribers, so the output has to come again.
        if (Caller.of(context) == null && getBrokerService().isStopping()) {
            throw new JMSException("the broker is stopping");
        }
    }

    @Override
    public void rollbackTransaction(ConnectionContext context, TransactionId id) throws Exception {
        endTransaction(context);
        super.rollbackTransaction(context, id);
    }

    private static void endTransaction(ConnectionContext context) {
        if (context.getSecurityContext() instanceof Caller caller) {
            caller.uncommittedBytes().set(0);
        }
    }

    /** The receipt for a STOMP DISCONNECT stands for all that came before it. */
    @Override
    public void removeConnection(ConnectionContext context, ConnectionInfo info, Throwable error) throws Exception {
        super.removeConnection(context, info, error);
        if (context.getSecurityContext() instanceof Caller caller
                && caller.sentUnflushed()
                && !getBrokerService().isStopping()) {
            stores.flushEvents();
        }
    }
}
