package org.fovea.desk.internal.channels;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import org.fovea.support.SettingValues;
import org.jspecify.annotations.Nullable;

/** How to reach an SMTP server. */
record MailServer(
        String host,
        int port,
        @Nullable String user,
        @Nullable String password,
        Properties properties) {
    /** Throws an IllegalArgumentException that names the setting at fault. Relative paths begin at the home. */
    static MailServer of(SettingValues values, Path home) {
        String security = values.read(
                "security",
                "starttls",
                "starttls, tls or none",
                text -> Optional.of(text.toLowerCase(Locale.ROOT)).filter(Set.of("starttls", "tls", "none")::contains));
        String host = values.text("host", "");
        String user = values.text("user");
        String password = values.text("password");
        if (!host.matches("[\\w.-]+|[\\p{XDigit}:]*:[\\p{XDigit}]*:[\\p{XDigit}:]*")) {
            throw new IllegalArgumentException("host must name the mail server, without a port");
        }
        if ((user == null) != (password == null)) {
            throw new IllegalArgumentException("user and password go together");
        }
        if (user != null && security.equals("none")) {
            throw new IllegalArgumentException("a password is sent only with security = starttls or tls");
        }
        Properties properties = new Properties();
        String timeout = Long.toString(Math.min(
                Integer.MAX_VALUE,
                values.duration("timeout", "30s", Duration.ofMillis(1)).toMillis()));
        for (String kind : Set.of("connectiontimeout", "timeout", "writetimeout")) {
            properties.setProperty("mail.smtp." + kind, timeout);
        }
        properties.setProperty("mail.smtp.auth", Boolean.toString(user != null));
        properties.setProperty("mail.smtp.starttls.enable", Boolean.toString(security.equals("starttls")));
        properties.setProperty("mail.smtp.starttls.required", Boolean.toString(security.equals("starttls")));
        properties.setProperty("mail.smtp.ssl.enable", Boolean.toString(security.equals("tls")));
        properties.setProperty("mail.smtp.ssl.checkserveridentity", "true");
        properties.setProperty("mail.smtp.socketFactory.fallback", "false");
        // One unknown mailbox must not keep a mail from the others.
        properties.setProperty("mail.smtp.sendpartial", "true");
        String trusted = values.text("tls.trust");
        if (trusted != null) {
            properties.put("mail.smtp.ssl.socketFactory", trusting(home.resolve(trusted)));
        }
        int usualPort = switch (security) {
            case "tls" -> 465;
            case "none" -> 25;
            default -> 587;
        };
        return new MailServer(host, (int) values.number("port", usualPort, 1, 65_535), user, password, properties);
    }

    @Override
    public String toString() {
        return "a mail server";
    }

    private static SSLSocketFactory trusting(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("trusted" + store.size(), certificate);
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(store);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context.getSocketFactory();
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalArgumentException("tls.trust must name a readable file of certificates in PEM", e);
        }
    }
}
