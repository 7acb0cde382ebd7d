package org.fovea.broker.internal;

import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.broker.ProducerBrokerExchange;
import org.apache.activemq.broker.SuppressReplyException;
import org.apache.activemq.broker.TransportConnection;
import org.apache.activemq.command.Message;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * MQTT 3 has no way to refuse a message, and ActiveMQ acknowledges one even if storing it failed. This withholds the
 * acknowledgement and hangs up, so that the client keeps the message.
 */
final class MqttRefusals extends BrokerFilter {
    private static final Logger LOG = LoggerFactory.getLogger(MqttRefusals.class);

    MqttRefusals(Broker next) {
        super(next);
    }

    @Override
    public void send(ProducerBrokerExchange exchange, Message message) throws Exception {
        ConnectionContext context = exchange.getConnectionContext();
        if (Connectors.protocolOf(context) != Protocol.MQTT) {
            super.send(exchange, message);
            return;
        }
        // Also for a failure that is no Exception.
        context.setDontSendReponse(true);
        try {
            if (context.getStopping().get()) {
                throw new SuppressReplyException("an earlier message was refused");
            }
            super.send(exchange, message);
            context.setDontSendReponse(false);
        } catch (Exception e) {
            if (!context.getStopping().getAndSet(true)) {
                LOG.warn("Refused a message of MQTT client {}: {}", context.getClientId(), Causes.root(e));
            }
            ((TransportConnection) context.getConnection()).stopAsync();
        }
    }
}
