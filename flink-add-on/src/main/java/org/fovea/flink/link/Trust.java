package org.fovea.flink.link;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The certificates to trust. They travel with the job, so a TaskManager needs neither their file nor its password. */
public record Trust(List<Certificate> certificates) implements Serializable {
    /** Those that Java trusts. */
    public static final Trust DEFAULT = new Trust(List.of());

    /** Reads a PEM file or a key store. */
    public static Trust read(@Nullable Path file, @Nullable String password) throws Explained {
        if (file == null) {
            return DEFAULT;
        }
        String setting = "tls.truststore " + file;
        List<Certificate> found = new ArrayList<>();
        try {
            byte[] content = Files.readAllBytes(file);
            int pem = new String(content, StandardCharsets.ISO_8859_1).indexOf("-----BEGIN CERTIFICATE");
            if (pem >= 0) {
                found.addAll(CertificateFactory.getInstance("X.509")
                        .generateCertificates(new ByteArrayInputStream(content, pem, content.length - pem)));
            } else {
                KeyStore store = KeyStore.getInstance(file.toFile(), password == null ? null : password.toCharArray());
                for (String alias : Collections.list(store.aliases())) {
                    Optional.ofNullable(store.getCertificate(alias)).ifPresent(found::add);
                }
            }
        } catch (NoSuchFileException e) {
            throw new Explained(setting + ": no such file");
        } catch (IOException | GeneralSecurityException e) {
            throw new Explained(setting + " is neither a PEM file nor a key store that tls.password opens");
        }
        if (found.isEmpty()) {
            throw new Explained(setting + " shows no certificate; a key store needs tls.password");
        }
        return new Trust(List.copyOf(found));
    }

    public boolean isDefault() {
        return certificates.isEmpty();
    }

    public KeyStore store() throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        for (Certificate certificate : certificates) {
            store.setCertificateEntry("trusted" + store.size(), certificate);
        }
        return store;
    }
}
