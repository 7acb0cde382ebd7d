package org.fovea.broker.internal;

import java.util.Collections;
import java.nio.file.Files;
import java.io.IOException;
import java.nio.file.Path;

import java.security.GeneralSecurityException;
import java.security.KeyStore;
import javax.net.ssl.KeyManagerFactory;
import org.apache.activemq.broker.SslContext;

/** The broker's certificate. */
final class Tls {
    private Tls() {}

    /** Reads a PKCS 12 or JKS file. Throws an IllegalArgumentException that names the setting at fault. */
    static SslContext context(Path file, String password) {
        try {
            KeyStore store = KeyStore.getInstance(file.toFile(), password.toCharArray());
            if (!hasKey(store)) {
                throw new IllegalArgumentException("it holds no private key");
            }
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(store, password.toCharArray());
            return new SslContext(keys.getKeyManagers(), null, null);
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            String why = Files.exists(file) ? e.getMessage() : "no such file";
            throw new IllegalArgumentException("keyStore " + file.getFileName() + " cannot be used: " + why, e);
        }
    }

    private static boolean hasKey(KeyStore store) throws GeneralSecurityException {
        for (String alias : Collections.list(store.aliases())) {
            if (store.isKeyEntry(alias)) {
                return true;
            }
        }
        return false;
    }
}
