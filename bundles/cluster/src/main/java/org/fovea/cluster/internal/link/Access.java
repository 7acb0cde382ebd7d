package org.fovea.cluster.internal.link;

import jakarta.jms.ConnectionFactory;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.List;
import javax.net.ssl.TrustManagerFactory;
import org.apache.activemq.ActiveMQSslConnectionFactory;
import org.fovea.api.source.InputException;
import org.jspecify.annotations.Nullable;

/**
 * How to reach the broker.
 *
 * @param trust a PEM file with the certificates to trust; null for Java's own
 */
public record Access(
        String url, String user, String password, @Nullable Path trust) {
    private static final int TIMEOUT_MILLIS = 10_000;
    private static final int UNCONFIRMED_BYTES = 32 << 20;

    public boolean isSound() {
        try {
            URI address = new URI(url);
            return url.matches("(tcp|ssl)://[^/?@#]+")
                    && address.getHost() != null
                    && address.getPort() > 0
                    && address.getPort() < 1 << 16;
        } catch (URISyntaxException e) {
            return false;
        }
    }

    public boolean isTls() {
        return url.startsWith("ssl:");
    }

    /** Without a number of its own for its ids, ActiveMQ gets one by opening a port on every interface. */
    public static void prepareLibrary() {
        System.getProperties()
                .putIfAbsent(
                        "activemq.idgenerator.localport",
                        Long.toString(ProcessHandle.current().pid()));
    }

    /** Throws an IllegalArgumentException if the certificates cannot be read. */
    ConnectionFactory factory() {
        prepareLibrary();
        ActiveMQSslConnectionFactory factory =
                new ActiveMQSslConnectionFactory(url + "?tcpNoDelay=true&connectionTimeout=" + TIMEOUT_MILLIS);
        factory.setUserName(user);
        factory.setPassword(password);
        factory.setConnectResponseTimeout(TIMEOUT_MILLIS);
        factory.setCloseTimeout(TIMEOUT_MILLIS / 5);
        factory.setWatchTopicAdvisories(false);
        factory.setTrustedPackages(List.of());
        factory.setUseAsyncSend(true);
        factory.setProducerWindowSize(UNCONFIRMED_BYTES);
        factory.setCopyMessageOnSend(false);
        factory.setConsumerExpiryCheckEnabled(false);
        // The client would otherwise drop what comes a second time.
        factory.setCheckForDuplicates(false);
        factory.getRedeliveryPolicy().setMaximumRedeliveries(-1);
        if (trust != null) {
            factory.setKeyAndTrustManagers(null, trusting(trust).getTrustManagers(), null);
        }
        return factory;
    }

    private static TrustManagerFactory trusting(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("trusted-" + store.size(), certificate);
            }
            if (store.size() == 0) {
                throw new CertificateException("empty");
            }
            TrustManagerFactory managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            managers.init(store);
            return managers;
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "tls.trust: " + InputException.unreadable(file, e).summary(), e);
        } catch (GeneralSecurityException e) {
            throw new IllegalArgumentException("tls.trust: " + file + " holds no certificate in PEM form", e);
        }
    }

    /** Without the password. */
    @Override
    public String toString() {
        return url;
    }
}
