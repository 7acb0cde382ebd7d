package org.fovea.jms.internal;

import jakarta.jms.ConnectionFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import javax.net.ssl.TrustManagerFactory;
import org.apache.activemq.ActiveMQSslConnectionFactory;
import org.jspecify.annotations.Nullable;

/** The client for an ActiveMQ elsewhere. */
final class ExternalBroker {
    private ExternalBroker() {}

    /** Throws an IllegalArgumentException that names the setting at fault. */
    static ConnectionFactory factory(String url, ConnectorSettings settings, Path home) {
        // Without a number of its own for its ids, ActiveMQ gets one by opening a port on every interface.
        System.getProperties()
                .putIfAbsent(
                        "activemq.idgenerator.localport",
                        Long.toString(ProcessHandle.current().pid()));
        ActiveMQSslConnectionFactory factory = new ActiveMQSslConnectionFactory();
        factory.setConnectResponseTimeout(10_000);
        factory.setSendTimeout(30_000);
        factory.setCloseTimeout(2000);
        factory.setWatchTopicAdvisories(false);
        factory.getPrefetchPolicy().setDurableTopicPrefetch(1000);
        try {
            factory.setBrokerURL(withoutReconnecting(url));
        } catch (IllegalArgumentException e) {
            // Its message quotes the URL, which may hold a password.
            throw new IllegalArgumentException("url is not one that ActiveMQ's client can read", e);
        }
        if (settings.user() != null) {
            factory.setUserName(settings.user());
            factory.setPassword(settings.password());
        }
        factory.setTrustAllPackages(false);
        factory.setTrustedPackages(List.of());
        factory.getRedeliveryPolicy().setMaximumRedeliveries(-1);
        if (settings.trustStore() != null) {
            trust(factory, home.resolve(settings.trustStore()), settings.trustStorePassword());
        }
        return factory;
    }

    /** For a person: without options and credentials. */
    static String describe(String url) {
        return url.replaceAll("\\?[^,)]*", "").replaceAll("//[^/@]*@", "//");
    }

    /** The connector reconnects by itself, and has to know that the broker is away. */
    private static String withoutReconnecting(String url) {
        if (!url.startsWith("failover:")) {
            return url;
        }
        boolean hasOptions = url.lastIndexOf('?') > url.lastIndexOf(')');
        return url + (hasOptions ? "&" : "?") + "maxReconnectAttempts=0&startupMaxReconnectAttempts=0";
    }

    private static void trust(ActiveMQSslConnectionFactory factory, Path file, @Nullable String password) {
        try {
            KeyStore store = KeyStore.getInstance(file.toFile(), password == null ? null : password.toCharArray());
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(store);
            factory.setKeyAndTrustManagers(null, trust.getTrustManagers(), null);
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            String why = Files.exists(file) ? e.getMessage() : "no such file";
            throw new IllegalArgumentException("tls.truststore " + file.getFileName() + " cannot be used: " + why, e);
        }
    }
}
