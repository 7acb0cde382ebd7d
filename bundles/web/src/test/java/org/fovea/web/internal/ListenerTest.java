package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.fovea.api.live.HealthCheck.Finding;
import org.fovea.api.live.HealthCheck.Level;
import org.fovea.api.live.Intake;
import org.junit.jupiter.api.Test;

class ListenerTest extends Site {
    @Test
    void healthIsDownUntilEveryExpectedPartIsReady() {
        assertThat(stranger.get("/health").is(200).at("/status")).isEqualTo("ok");
        configure(Map.of("expect", "http, broker"));
        assertThat(stranger.get("/health").is(503).text()).contains("\"waiting for broker\"");

        services.checks().add(() -> List.of(new Finding("broker", Level.DEGRADED, "slow")));
        assertThat(stranger.get("/health").is(200).at("/status")).isEqualTo("degraded");

        services.checks().add(() -> List.of(new Finding("store", Level.DOWN, "recovering")));
        assertThat(stranger.get("/health").is(503).at("/status")).isEqualTo("down");
    }

    @Test
    void itKeepsAnsweringWhileTheRuntimeIsAway() {
        Intake intake = services.intake().get();
        services.intake().unset(intake);
        rig.close();

        assertThat(stranger.get("/health").is(503).text()).contains("waiting for Intake");
        assertThat(admin.post("/api/watermark", "{\"time\": 1}").is(503).header("Retry-After"))
                .isEqualTo("1");
        admin.get("/api/results").is(503);

        startRuntime();
        admin.post("/api/watermark", "{\"time\": 1}").is(200);
    }

    @Test
    void aBadLimitIsNamedAndItsDefaultUsed() {
        configure(Map.of("events.limit", "much", "rate.limt", "5", "service.pid", "org.fovea.web"));

        assertThat(stranger.get("/health").is(200).json().findValuesAsText("message"))
                .contains(
                        "org.fovea.web: events.limit must be a size such as 64MB, up to 1GB, not \"much\"",
                        "org.fovea.web: there is no setting rate.limt; did you mean rate.limit?");
    }

    @Test
    void itDoesNotListenWhereOrHowItWasNotAskedTo() throws IOException {
        assertThat(fault(Map.of("port", "80a")))
                .isEqualTo("org.fovea.web: port must be a whole number from 0 to 65535, not \"80a\"");
        assertThat(fault(Map.of("tls.keystor", "a")))
                .isEqualTo("org.fovea.web: there is no setting tls.keystor; did you mean tls.keystore?");
        assertThat(fault(Map.of("tls.key", "a")))
                .isEqualTo("set either tls.keystore and tls.password, or tls.certificate and tls.key");
        assertThat(fault(Map.of("tls.keystore", "a")))
                .isEqualTo("tls.keystore: " + home.resolve("a") + ": no such file");
        assertThat(fault(Map.of("tls.certificate", "admin.token", "tls.key", "a")))
                .isEqualTo("tls.certificate holds no certificate");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            assertThat(fault(Map.of("port", "" + taken.getLocalPort())))
                    .isEqualTo("host 127.0.0.1 and port " + taken.getLocalPort() + ": Address already in use");
        }
    }

    @Test
    void itSpeaksTlsFromAKeyStoreOrFromPemFiles() throws Exception {
        KeyStore store = newKeyStore();
        Files.writeString(
                home.resolve("cert.pem"),
                pem("CERTIFICATE", store.getCertificate("server").getEncoded()));
        Files.writeString(
                home.resolve("key.pem"),
                pem(
                        "PRIVATE KEY",
                        store.getKey("server", "secret".toCharArray()).getEncoded()));
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        HttpClient https = HttpClient.newBuilder().sslContext(context).build();

        for (Map<String, String> settings : List.of(
                Map.of("tls.keystore", "server.p12", "tls.password", "secret"),
                Map.of("tls.certificate", "cert.pem", "tls.key", "key.pem"))) {
            configure(settings);
            assertThat(admin.base()).hasScheme("https");
            Client.Answer answer = new Client(https, admin.base(), admin.headers())
                    .get("/api/templates")
                    .is(200);
            assertThat(answer.response().sslSession().orElseThrow().getProtocol())
                    .isEqualTo("TLSv1.3");
        }
        assertThat(fault(Map.of("tls.keystore", "server.p12", "tls.password", "wrong")))
                .isEqualTo("tls.keystore is not a PKCS #12 or JKS file that tls.password opens");
    }

    @Test
    void itLeavesNoThreadBehind() throws InterruptedException {
        admin.get("/metrics").is(200);
        List<Thread> threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("fovea-http.*|.*Scheduler.*"))
                .toList();
        server.close();

        assertThat(threads).isNotEmpty();
        for (Thread thread : threads) {
            thread.join();
        }
    }

    private String fault(Map<String, String> settings) {
        configure(settings);
        assertThat(server.endpoint()).isEmpty();
        assertThat(server.check()).extracting(Finding::level).containsExactly(Level.DOWN);
        return server.check().get(0).message().replaceFirst("^not listening: ", "");
    }

    private KeyStore newKeyStore() throws Exception {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/keytool"));
        command.addAll(List.of(
                "-genkeypair -alias server -keyalg EC -dname CN=localhost -ext san=ip:127.0.0.1 -keystore server.p12 -storepass secret"
                        .split(" ")));
        assertThat(new ProcessBuilder(command).directory(home.toFile()).start().waitFor())
                .isZero();
        return KeyStore.getInstance(home.resolve("server.p12").toFile(), "secret".toCharArray());
    }

    private static String pem(String kind, byte[] content) {
        return "-----BEGIN %s-----\n%s\n-----END %1$s-----\n"
                .formatted(kind, Base64.getMimeEncoder().encodeToString(content));
    }
}
