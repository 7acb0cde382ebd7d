package org.fovea.jms.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fovea.broker.internal.Eventually.eventually;

import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.results.Log;
import org.fovea.broker.internal.BrokerRig;
import org.fovea.broker.internal.Device;
import org.fovea.broker.internal.JmsClient;
import org.fovea.broker.internal.StompClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The connector on the embedded broker. */
class ConnectorTest {
    static final String MAPPING = """
            {"version": 1, "devices": [{"topic": "roof/{panel}/power", "node": "panel_{panel}", "value": "$"}]}
            """;

    private final Ledger ledger = new Ledger();
    private BrokerRig broker;
    private JmsConnector connector;

    @TempDir
    Path home;

    @BeforeEach
    void start() {
        broker = new BrokerRig(home);
        connect();
    }

    @AfterEach
    void stop() {
        connector.close();
        broker.close();
    }

    private void connect() {
        connector = new JmsConnector(() -> ledger);
        connector.useEmbedded(broker.broker().connectionFactory(), true);
        connector.configure(home, Map.of());
        broker.broker().follow(connector);
    }

    @Test
    void findsEachMessagesSourceFormatAndKey() throws Exception {
        try (JmsClient jms = new JmsClient(broker.address("jms"), "producer");
                StompClient stomp = StompClient.connect(broker.address("stomp"), "producer");
                Device device = new Device(broker.address("mqtt"), "producer")) {
            jms.send("fovea.events", "1,a,b,2", "idempotencyKey", "first");
            jms.send("fovea.events.roof", "[x],a", "contentType", "text/csv", "source", "cellar");
            stomp.send("fovea.events.site.east", " {\"ä\":1}", "Idempotency-Key:" + "k".repeat(300));
            device.publish("fovea/events/meter", "\uFEFF[]", 1);
            jms.send("fovea.events", "1,a,b,2", "formatVersion", "2");
        }
        assertThat(ledger.await(5))
                .containsExactly(
                        "jms/default CSV 1,a,b,2",
                        "jms/cellar CSV [x],a",
                        "jms/site.east JSON  {\"ä\":1}",
                        "jms/meter JSON \uFEFF[]",
                        "jms/default this release reads only formatVersion 1");
        assertThat(ledger.taken.get(0).key()).isEqualTo("first");
        assertThat(ledger.taken.get(1).key()).startsWith("ID:");
        assertThat(ledger.taken.get(2).key()).startsWith("kkk").hasSizeLessThan(200);
    }

    @Test
    void setsAsideOtherKindsOfMessageUnopened() throws Exception {
        try (JmsClient jms = new JmsClient(broker.address("jms"), "producer")) {
            jms.send("fovea.events", jms.session().createObjectMessage(new Parcel()));
            jms.send("fovea.events", jms.session().createMapMessage());
        }
        assertThat(ledger.await(2))
                .containsExactly(
                        "jms/default a JMS ObjectMessage is not opened; send a TextMessage or a BytesMessage",
                        "jms/default a JMS MapMessage is not opened; send a TextMessage or a BytesMessage");
        assertThat(Parcel.opened).isFalse();
    }

    @Test
    void aMessageOutlastsAnyNumberOfDeliveriesWithTheSameKeyAndTime() throws Exception {
        Files.writeString(home.resolve("mapping.json"), MAPPING);
        eventually(() -> assertThat(connector.inbound()).contains("roof.*.power"));
        ledger.obstacle = submission -> {
            throw new UnavailableException(UnavailableException.Cause.NO_SPACE, "the disk is full");
        };
        try (Device device = new Device(broker.address("mqtt"), "producer")) {
            device.publish("roof/1.5/power", "42", 1);
        }
        // ActiveMQ would give up after the seventh.
        for (int delivery = 0; delivery < 9; delivery++) {
            eventually(() -> assertThat(BrokerRig.describe(connector))
                    .containsExactly("DEGRADED events wait in the broker: the disk is full"));
            assertThat(ledger.backlog).isTrue();
            connector.close();
            connect();
        }
        broker.restart();
        ledger.obstacle = submission -> {};
        assertThat(ledger.await(1).get(0)).matches("jms/roof/\\+/power JSON .*\"node\":\"panel_1.5\",\"value\":42}\n");
        assertThat(ledger.offered.stream()
                        .map(each -> each.key() + Ledger.text(each))
                        .distinct())
                .hasSize(1);
        eventually(() -> assertThat(ledger.backlog).isFalse());
    }

    @Test
    void aMessageThatBreaksTheIntakeIsSetAsideAndTheRestGoOn() throws Exception {
        connector.close();
        try (JmsClient jms = new JmsClient(broker.address("jms"), "producer")) {
            for (String body : List.of("a", "poison", "b")) {
                jms.send("fovea.events", body);
            }
        }
        ledger.obstacle = submission -> {
            if (submission.fault() == null && Ledger.text(submission).equals("poison")) {
                throw new IllegalStateException("a fault");
            }
        };
        connect();
        assertThat(ledger.await(3))
                .containsExactly(
                        "jms/default CSV a",
                        "jms/default the message could not be taken: java.lang.IllegalStateException: a fault",
                        "jms/default CSV b");
    }

    @Test
    void reportsABacklogWhileTheBrokerIsAwayButNotWhenItIsOff() {
        eventually(() -> assertThat(ledger.backlog).isFalse());
        connector.useEmbedded(null, true);
        eventually(() -> assertThat(BrokerRig.describe(connector))
                .containsExactly("DEGRADED the embedded broker cannot be used: its bundle is not running, and"
                        + " org.fovea.jms has no url"));
        assertThat(ledger.backlog).isTrue();
        connector.useEmbedded(broker.broker().connectionFactory(), false);
        eventually(() -> assertThat(ledger.backlog).isFalse());
        assertThat(connector.sinks()).isEmpty();
        assertThat(BrokerRig.describe(connector)).containsExactly("OK switched off");
    }

    @Test
    void publishesOutputToEveryProtocolAndKeepsItForAnMqttSession() throws Exception {
        try (Device away = new Device(broker.address("mqtt"), "viewer", "display", false)) {
            away.subscribe("fovea/results");
        }
        OutputSink results = connector.sinks().get(0);
        List<OutputStore.Entry> entries = List.of(new OutputStore.Entry(7, Log.RESULTS, "t:1:2", "t", "{\"ü\":1}"));
        try (JmsClient jms = new JmsClient(broker.address("jms"), "viewer");
                StompClient stomp = StompClient.connect(broker.address("stomp"), "viewer")) {
            MessageConsumer consumer = jms.subscribe("fovea.results");
            stomp.subscribe("fovea.results");
            results.deliver(entries);
            Message message = JmsClient.receive(consumer);
            assertThat(message.getBody(String.class)).isEqualTo("{\"ü\":1}");
            assertThat(message.getStringProperty("id")).isEqualTo("t:1:2");
            assertThat(stomp.read().headers())
                    .containsAllEntriesOf(
                            Map.of("id", "t:1:2", "template", "t", "formatVersion", "1", "persistent", "true"));
        }
        broker.configure("enabled", "false");
        assertThatThrownBy(() -> results.deliver(entries)).hasMessageStartingWith("the embedded broker cannot be used");
        broker.configure();
        results.deliver(entries);
        try (Device back = new Device(broker.address("mqtt"), "viewer", "display", false)) {
            assertThat(back.receive().getPayload())
                    .asString(StandardCharsets.UTF_8)
                    .isEqualTo("{\"ü\":1}");
            assertThat(back.receive().getQos()).isEqualTo(1);
        }
    }

    private static final class Parcel implements Serializable {
        private static final long serialVersionUID = 1;
        static volatile boolean opened;

        private void readObject(ObjectInputStream in) {
            opened = true;
        }
    }
}
