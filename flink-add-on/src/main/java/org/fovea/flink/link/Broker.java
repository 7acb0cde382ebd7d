package org.fovea.flink.link;

import jakarta.jms.JMSException;
import jakarta.jms.JMSSecurityException;
import java.io.IOException;
import java.io.Serializable;
import java.security.GeneralSecurityException;
import java.util.List;
import javax.net.ssl.TrustManagerFactory;
import org.apache.activemq.ActiveMQConnection;
import org.apache.activemq.ActiveMQSslConnectionFactory;
import org.jspecify.annotations.Nullable;

/** How to reach an ActiveMQ. It travels in the job's graph, which Flink neither shows nor logs. */
public record Broker(
        String url, @Nullable String user, @Nullable String password, Trust trust) implements Serializable {
    private static final int CONNECT_MILLIS = 10_000;
    private static final int CLOSE_MILLIS = 2_000;

    /** Throws an IOException with a message for the user unless it lets them in. */
    public void probe() throws IOException {
        BrokerLink.closeQuietly(connect());
    }

    ActiveMQConnection connect() throws IOException {
        ActiveMQConnection connection = null;
        try {
            connection = (ActiveMQConnection) factory().createConnection(user, password);
            connection.start();
            return connection;
        } catch (JMSException | GeneralSecurityException | IllegalArgumentException e) {
            BrokerLink.closeQuietly(connection);
            throw fault(e);
        }
    }

    IOException fault(Exception cause) {
        return new Explained(this
                + (cause instanceof JMSSecurityException ? " refuses: " : " cannot be reached: ")
                + Explained.reason(cause));
    }

    private ActiveMQSslConnectionFactory factory() throws GeneralSecurityException, IOException {
        // ActiveMQ would otherwise open a port on every interface, only to have a number for its ids.
        System.getProperties()
                .putIfAbsent(
                        "activemq.idgenerator.localport",
                        "" + ProcessHandle.current().pid());
        // A link connects again by itself, and must not wait meanwhile.
        String once = url.startsWith("failover:")
                ? (url.endsWith(")") ? "?" : "&") + "maxReconnectAttempts=0&startupMaxReconnectAttempts=0"
                : "";
        ActiveMQSslConnectionFactory factory = new ActiveMQSslConnectionFactory(url + once);
        factory.setConnectResponseTimeout(CONNECT_MILLIS);
        factory.setCloseTimeout(CLOSE_MILLIS);
        factory.setTrustedPackages(List.of());
        factory.setWatchTopicAdvisories(false);
        factory.setCopyMessageOnSend(false);
        factory.setAlwaysSessionAsync(false);
        if (!trust.isDefault()) {
            TrustManagerFactory managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            managers.init(trust.store());
            factory.setKeyAndTrustManagers(null, managers.getTrustManagers(), null);
        }
        return factory;
    }

    /** Without the credentials. */
    @Override
    public String toString() {
        return "the broker at " + url;
    }
}
