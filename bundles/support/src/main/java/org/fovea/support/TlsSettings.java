package org.fovea.support;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.Collections;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;

/** A listener's key and certificate: a key store and its password, or two PEM files. */
public record TlsSettings(
        Path home,
        Optional<String> keystore,
        Optional<String> password,
        Optional<String> certificate,
        Optional<String> key) {
    private static final Pattern PEM_KEY = Pattern.compile("-----BEGIN PRIVATE KEY-----([A-Za-z0-9+/=\\s]+)-----END");

    public boolean isWanted() {
        return Stream.of(keystore, password, certificate, key).anyMatch(Optional::isPresent);
    }

    /** Throws an IOException that names the setting at fault. */
    public KeyStore keyStore() throws IOException {
        boolean pem = certificate.isPresent() && key.isPresent() && keystore.isEmpty();
        if (!pem && (keystore.isEmpty() || certificate.isPresent() || key.isPresent())) {
            throw new IOException("set either tls.keystore and tls.password, or tls.certificate and tls.key");
        }
        return pem ? fromPem(secret()) : fromKeystore(secret());
    }

    /** What opens the key in the {@link #keyStore}. */
    public char[] secret() {
        return password.orElse("").toCharArray();
    }

    /** Without the password. */
    @Override
    public String toString() {
        return "TLS settings";
    }

    private KeyStore fromKeystore(char[] secret) throws IOException {
        byte[] content = read("tls.keystore", keystore.orElseThrow());
        try {
            // This type reads JKS files too.
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(new ByteArrayInputStream(content), secret);
            for (String alias : Collections.list(store.aliases())) {
                if (store.isKeyEntry(alias)) {
                    return store;
                }
            }
        } catch (IOException | GeneralSecurityException e) {
            throw new IOException("tls.keystore is not a PKCS #12 or JKS file that tls.password opens", e);
        }
        throw new IOException("tls.keystore holds no private key");
    }

    private KeyStore fromPem(char[] secret) throws IOException {
        Certificate[] chain = chain();
        Matcher pem = PEM_KEY.matcher(SavedText.decode(read("tls.key", key.orElseThrow())));
        if (!pem.find()) {
            throw new IOException(
                    "tls.key must hold BEGIN PRIVATE KEY; openssl pkcs8 -topk8 -nocrypt converts to that");
        }
        try {
            PrivateKey privateKey = KeyFactory.getInstance(
                            chain[0].getPublicKey().getAlgorithm())
                    .generatePrivate(
                            new PKCS8EncodedKeySpec(Base64.getMimeDecoder().decode(pem.group(1))));
            KeyStore store = KeyStore.getInstance("JKS");
            store.load(null, null);
            store.setKeyEntry("server", privateKey, secret, chain);
            return store;
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new IOException("tls.key is not a key for tls.certificate", e);
        }
    }

    private Certificate[] chain() throws IOException {
        String fault = "tls.certificate holds no certificate";
        byte[] content = read("tls.certificate", certificate.orElseThrow());
        try {
            Certificate[] chain = CertificateFactory.getInstance("X.509")
                    .generateCertificates(new ByteArrayInputStream(content))
                    .toArray(Certificate[]::new);
            if (chain.length == 0) {
                throw new IOException(fault);
            }
            return chain;
        } catch (GeneralSecurityException e) {
            throw new IOException(fault, e);
        }
    }

    private byte[] read(String setting, String name) throws IOException {
        Path file = home.resolve(name);
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            Diagnostic fault = InputException.unreadable(file, e).diagnostics().get(0);
            throw new IOException(setting + ": " + file + ": " + fault.message(), e);
        }
    }
}
