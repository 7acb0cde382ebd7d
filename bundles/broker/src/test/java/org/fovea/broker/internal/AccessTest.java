package org.fovea.broker.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.jms.JMSException;
import jakarta.jms.JMSSecurityException;
import java.io.EOFException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.fovea.api.live.Topics;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessTest {
    private static BrokerRig rig;

    @BeforeAll
    static void start(@TempDir Path home) {
        rig = new BrokerRig(home, "message.limit", "4KB");
    }

    @AfterAll
    static void stop() {
        rig.close();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | '' | log in with a name and password, or with a token as the password",
                "feed | guess | wrong name, password or token",
                "feed | '' | wrong name, password or token"
            })
    void refusesAStompLogin(String name, String password, String message) throws Exception {
        try (StompClient client = new StompClient(rig.address("stomp"))) {
            assertThat(client.logIn(name, password).headers()).containsEntry("message", message);
        }
    }

    @Test
    void takesATokenAsTheNameToo() throws Exception {
        try (StompClient client = new StompClient(rig.address("stomp"))) {
            assertThat(client.logIn("producer", "").command()).isEqualTo("CONNECTED");
        }
    }

    @Test
    void refusesAnonymousAndWrongLoginsOnJmsAndMqtt() {
        for (String token : new String[] {null, "guess"}) {
            assertThatThrownBy(() -> new JmsClient(rig.address("jms"), token)).isInstanceOf(JMSSecurityException.class);
            assertThatThrownBy(() -> new Device(rig.address("mqtt"), token)).hasMessage("Not authorized to connect");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "viewer | /topic/fovea.events | desk may not send: that takes the role producer",
                "producer | /topic/fovea.results | topic://fovea.results is not an event topic",
                "administrator | /topic/fovea.indications | topic://fovea.indications is not an event topic",
                "producer | /topic/fovea.eventsx | topic://fovea.eventsx is not an event topic",
                "producer | /topic/fovea.events.> | topic://fovea.events.> is not an event topic",
                "producer | /topic/fovea.events,/topic/fovea.results | is not an event topic",
                "producer | /queue/fovea.events | queue://fovea.events is not an event topic",
                "administrator | /queue/fovea.inbox | queue://fovea.inbox is not an event topic"
            })
    void refusesASend(String token, String destination, String message) throws Exception {
        try (StompClient client = StompClient.connect(rig.address("stomp"), token)) {
            StompClient.Frame answer = client.ask("SEND", "1,a,b,2", "destination:" + destination);
            assertThat(answer.command()).isEqualTo("ERROR");
            assertThat(answer.headers().get("message")).contains(message);
        }
        assertThat(rig.drain()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "producer | /topic/fovea.results | feed may not subscribe: that takes the role viewer",
                "viewer | /topic/fovea.events | topic://fovea.events cannot be read; subscribe to the topics"
                        + " fovea.results or fovea.indications",
                "administrator | /queue/fovea.inbox | queue://fovea.inbox cannot be read",
                "viewer | /queue/> | queue://> cannot be read",
                "viewer | /topic/fovea.results,/queue/fovea.inbox | queue://fovea.inbox cannot be read"
            })
    void refusesASubscription(String token, String destination, String message) throws Exception {
        try (StompClient client = StompClient.connect(rig.address("stomp"), token)) {
            StompClient.Frame answer = client.ask("SUBSCRIBE", "", "id:1", "destination:" + destination);
            assertThat(answer.headers().get("message")).startsWith(message);
        }
    }

    @Test
    void aWildcardSubscriptionSeesOutputButNoEvents() throws Exception {
        try (Device viewer = new Device(rig.address("mqtt"), "viewer");
                JmsClient producer = new JmsClient(rig.address("jms"), "producer");
                JmsClient server = new JmsClient(rig.broker().connectionFactory(), null)) {
            viewer.subscribe("#");
            producer.send("fovea.events", "event");
            server.send("fovea.results", "result");
            assertThat(viewer.receive()).hasToString("result");
        }
        assertThat(rig.drainTexts()).containsExactly("event");
    }

    @ParameterizedTest
    @CsvSource({"viewer,fovea/events,1", "producer,fovea/results,1", "producer,elsewhere,2", "producer,$SYS/x,1"})
    void neverAcknowledgesAnMqttMessageThatItRefuses(String token, String topic, int qos) throws Exception {
        try (Device device = new Device(rig.address("mqtt"), token)) {
            assertThatThrownBy(() -> device.publish(topic, "1,a,b,2", qos)).hasMessage("Connection lost");
        }
        assertThat(rig.drain()).isEmpty();
    }

    @Test
    void refusesAMessageOverTheLimitOnEveryProtocol() throws Exception {
        for (String body : List.of("x".repeat(5000), "x".repeat(100_000))) {
            try (JmsClient jms = new JmsClient(rig.address("jms"), "producer");
                    Device device = new Device(rig.address("mqtt"), "producer")) {
                assertThatThrownBy(() -> jms.send("fovea.events", body)).isInstanceOf(JMSException.class);
                assertThatThrownBy(() -> device.publish("fovea/events", body, 1))
                        .isInstanceOf(MqttException.class);
            }
        }
        try (StompClient stomp = StompClient.connect(rig.address("stomp"), "producer")) {
            assertThat(stomp.send("fovea.events", "x".repeat(5000)).headers())
                    .containsEntry("message", "a message may have at most 4096 bytes");
        }
        assertThat(rig.drain()).isEmpty();
    }

    @Test
    void admitsTheConnectorsTopicsAlsoWhileItIsAway(@TempDir Path home) throws Exception {
        record Named(List<String> inbound, List<String> outbound) implements Topics {}
        try (BrokerRig own = new BrokerRig(home);
                StompClient client = StompClient.connect(own.address("stomp"), "producer")) {
            own.broker().follow(new Named(List.of("in.>", ">"), List.of("out")));
            own.broker().follow(null);
            assertThat(client.send("roof.7", "5").command()).isEqualTo("RECEIPT");
            assertThat(client.send("out", "5").command()).isEqualTo("ERROR");
        }
    }

    @Test
    void hangsUpOnAnAccountThatIsRemoved(@TempDir Path home) throws Exception {
        try (BrokerRig own = new BrokerRig(home);
                StompClient removed = StompClient.connect(own.address("stomp"), "viewer");
                StompClient other = StompClient.connect(own.address("stomp"), "producer")) {
            own.revoke("viewer");
            assertThatThrownBy(removed::read).isInstanceOf(EOFException.class);
            assertThat(other.send("fovea.events", "x").command()).isEqualTo("RECEIPT");
        }
    }
}
