package org.fovea.broker.internal;

import org.apache.activemq.advisory.AdvisorySupport;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.broker.ProducerBrokerExchange;
import org.apache.activemq.broker.region.Subscription;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.command.ActiveMQTopic;
import org.apache.activemq.command.ConnectionInfo;
import org.apache.activemq.command.ConsumerInfo;
import org.apache.activemq.command.DestinationInfo;
import org.apache.activemq.command.Message;
import org.apache.activemq.command.ProducerInfo;
import org.apache.activemq.command.RemoveSubscriptionInfo;
import org.apache.activemq.security.SecurityContext;
import org.fovea.api.live.Accounts.Role;

/** Logs clients in, and lets producers send events and viewers read output. Nothing else is allowed to anyone. */
final class Gate extends BrokerFilter {
    /** What a stalled MQTT or STOMP subscriber may hold in memory. The rest waits on disk. */
    private static final int MOST_IN_FLIGHT = 1000;

    private final Logins logins;
    private final TopicRules topics;

    Gate(Broker next, Logins logins, TopicRules topics) {
        super(next);
        this.logins = logins;
        this.topics = topics;
    }

    @Override
    public void addConnection(ConnectionContext context, ConnectionInfo info) throws Exception {
        boolean own = Connectors.protocolOf(context) == null && Connectors.isOwnPassword(info.getPassword());
        context.setSecurityContext(own ? SecurityContext.BROKER_SECURITY_CONTEXT : logins.logIn(context, info));
        try {
            super.addConnection(context, info);
        } catch (Exception e) {
            logins.logOut(context);
            context.setSecurityContext(null);
            throw e;
        }
    }

    @Override
    public void removeConnection(ConnectionContext context, ConnectionInfo info, Throwable error) throws Exception {
        logins.logOut(context);
        super.removeConnection(context, info, error);
    }

    @Override
    public void addProducer(ConnectionContext context, ProducerInfo info) throws Exception {
        // MQTT and STOMP open a producer without a destination for every client, viewers too.
        if (info.getDestination() != null) {
            checkSending(context, info.getDestination());
        }
        super.addProducer(context, info);
    }

    @Override
    public void send(ProducerBrokerExchange exchange, Message message) throws Exception {
        checkSending(exchange.getConnectionContext(), message.getDestination());
        super.send(exchange, message);
    }

    private void checkSending(ConnectionContext context, ActiveMQDestination destination) {
        Caller caller = Caller.of(context);
        if (caller != null) {
            caller.require(Role.PRODUCER, "send");
            topics.checkEventTopic(destination);
        }
    }

    @Override
    public Subscription addConsumer(ConnectionContext context, ConsumerInfo info) throws Exception {
        Caller caller = Caller.of(context);
        // Every JMS client asks for this advisory, and the broker never sends it.
        if (caller != null
                && !AdvisorySupport.TEMP_DESTINATION_COMPOSITE_ADVISORY_TOPIC.equals(info.getDestination())) {
            caller.require(Role.VIEWER, "subscribe");
            for (ActiveMQTopic topic : topics.outputsOf(info.getDestination())) {
                // A durable subscription with wildcards is stored only with the topics that exist.
                getBrokerService().getDestination(topic);
            }
            // Otherwise the publisher's thread would write to this subscriber's socket.
            info.setDispatchAsync(true);
            if (Connectors.protocolOf(context) != Protocol.JMS) {
                info.setPrefetchSize(Math.min(info.getPrefetchSize(), MOST_IN_FLIGHT));
            }
        }
        return super.addConsumer(context, info);
    }

    @Override
    public void removeSubscription(ConnectionContext context, RemoveSubscriptionInfo info) throws Exception {
        if (context.getSecurityContext() instanceof Caller caller) {
            caller.require(Role.VIEWER, "unsubscribe");
        }
        super.removeSubscription(context, info);
    }

    @Override
    public void addDestinationInfo(ConnectionContext context, DestinationInfo info) {
        throw new SecurityException("this broker lets no client create a destination");
    }

    @Override
    public void removeDestinationInfo(ConnectionContext context, DestinationInfo info) {
        throw new SecurityException("this broker lets no client remove a destination");
    }
}
