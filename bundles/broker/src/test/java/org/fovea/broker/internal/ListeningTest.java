package org.fovea.broker.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fovea.broker.internal.Eventually.eventually;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import org.fovea.api.live.Endpoint;
import org.fovea.api.live.Topics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListeningTest {
    @TempDir
    Path home;

    @Test
    void keepsItsPortsAcrossARestartAndMovesOnlyFromOneThatIsTaken() throws Exception {
        List<Endpoint> first;
        try (BrokerRig rig = new BrokerRig(home)) {
            first = rig.broker().endpoints();
            assertThat(first).extracting(Endpoint::protocol).containsExactly("jms", "stomp", "mqtt");
            assertThat(first)
                    .extracting(endpoint -> endpoint.address().getHost())
                    .containsOnly("127.0.0.1");
            StompClient.connect(rig.address("stomp"), "viewer");
        }
        try (ServerSocket taken = loopback(first.get(2).address().getPort());
                BrokerRig rig = new BrokerRig(home)) {
            assertThat(rig.broker().endpoints()).startsWith(first.get(0), first.get(1));
            assertThat(rig.address("mqtt").getPort()).isNotEqualTo(taken.getLocalPort());
        }
    }

    @Test
    void waitsForAPortThatTheUserSetAndOpensTheOthers() throws Exception {
        ServerSocket taken = loopback(0);
        int port = taken.getLocalPort();
        try (BrokerRig rig = new BrokerRig(home, "mqtt.port", "" + port, "stomp.port", "off")) {
            assertThat(rig.broker().endpoints()).extracting(Endpoint::protocol).containsExactly("jms");
            assertThat(rig.health().get(0))
                    .startsWith("DEGRADED cannot listen for MQTT on 127.0.0.1:" + port)
                    .endsWith("see the settings host and mqtt.port");
            taken.close();
            eventually(() -> assertThat(rig.address("mqtt").getPort()).isEqualTo(port));
        }
    }

    @Test
    void theServersOwnConnectionsWaitUntilItHasStarted() throws Exception {
        try (BrokerRig rig = new BrokerRig(home, "enabled", "false")) {
            CompletableFuture<Void> starting = CompletableFuture.runAsync(rig::configure);
            while (!starting.isDone()) {
                try (JmsClient server = new JmsClient(rig.broker().connectionFactory(), null)) {
                    server.session().createConsumer(server.session().createQueue(Topics.INBOX));
                } catch (JMSException e) {
                    assertThat(e).hasMessage("it is not running");
                    Thread.yield();
                }
            }
            try (JmsClient producer = new JmsClient(rig.address("jms"), "producer")) {
                producer.send("fovea.events", "a");
                producer.send("fovea.events", "b");
            }
            assertThat(rig.drainTexts()).containsExactly("a", "b");
        }
    }

    @Test
    void canBeSwitchedOff() {
        try (BrokerRig rig = new BrokerRig(home, "enabled", "false")) {
            assertThat(rig.broker().endpoints()).isEmpty();
            assertThat(rig.health()).containsExactly("OK switched off");
            assertThat(home).isEmptyDirectory();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mqtt.port | 70000 | mqtt.port must be a whole number from 0 to 65535, not \"70000\"",
                "enabled | maybe | enabled must be true or false, not \"maybe\"",
                "message.limit | 8 meg | message.limit must be written like 8MB, not \"8 meg\"",
                "message.limit | 1GB | message.limit must be from 1KB to 64MB",
                "backlog.wait | 30 | backlog.wait must be written like 30s, not \"30\"",
                "tls.keystroe | a.p12 | there is no setting tls.keystroe; did you mean",
                "tls.key | a.pem | set either tls.keystore and tls.password, or tls.certificate and tls.key",
                "tls.keystore | a.p12 | tls.keystore: "
            })
    void aBadSettingIsNamedAndOpensNoPort(String key, String value, String message) {
        try (BrokerRig rig = new BrokerRig(home, key, value)) {
            assertThat(rig.health()).singleElement().asString().startsWith("DEGRADED org.fovea.broker: " + message);
            assertThat(rig.broker().endpoints()).isEmpty();
        }
    }

    @Test
    void aBadChangeLeavesItRunning() throws Exception {
        try (BrokerRig rig = new BrokerRig(home);
                StompClient client = StompClient.connect(rig.address("stomp"), "producer")) {
            rig.configure("connections.limit", "many");
            assertThat(rig.health().get(0)).endsWith("the last settings stay");
            assertThat(client.send("fovea.events", "x").command()).isEqualTo("RECEIPT");
        }
    }

    @Test
    void limitsConnections() throws Exception {
        try (BrokerRig rig = new BrokerRig(home, "connections.limit", "1");
                StompClient first = StompClient.connect(rig.address("stomp"), "producer")) {
            assertThatThrownBy(() -> StompClient.connect(rig.address("stomp"), "producer"))
                    .isInstanceOf(IOException.class);
            assertThat(first.send("fovea.events", "x").command()).isEqualTo("RECEIPT");
        }
    }

    @Test
    void speaksTlsOnEveryPortGivenACertificate() throws Exception {
        Certificates.create(home.resolve("server.p12"));
        SSLSocketFactory sockets =
                Certificates.trusting(home.resolve("server.p12")).getSocketFactory();
        try (BrokerRig rig = new BrokerRig(home, "tls.keystore", "server.p12", "tls.password", Certificates.PASSWORD)) {
            assertThat(rig.broker().endpoints())
                    .extracting(endpoint -> endpoint.address().getScheme())
                    .containsExactly("ssl", "stomp+ssl", "mqtt+ssl");
            for (Endpoint endpoint : rig.broker().endpoints()) {
                try (SSLSocket socket = (SSLSocket)
                        sockets.createSocket("127.0.0.1", endpoint.address().getPort())) {
                    assertThat(socket.getSession().getPeerPrincipal().getName()).isEqualTo("CN=localhost");
                }
            }
            URI stomp = rig.address("stomp");
            try (StompClient client = new StompClient(sockets.createSocket(stomp.getHost(), stomp.getPort()))) {
                client.logIn("feed", "producer");
                client.send("fovea.events", "secret");
            }
            assertThat(rig.drainTexts()).containsExactly("secret");
        }
    }

    @Test
    void aSecondBrokerLeavesTheStoreAlone() {
        try (BrokerRig first = new BrokerRig(home);
                BrokerRig second = new BrokerRig(home)) {
            assertThat(second.health().get(0)).startsWith("DOWN its store cannot be used");
            assertThat(first.health().get(0)).startsWith("OK listening on tcp://127.0.0.1:");
        }
    }

    private static ServerSocket loopback(int port) throws IOException {
        return new ServerSocket(port, 1, InetAddress.getByName("127.0.0.1"));
    }
}
