package org.fovea.broker.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fovea.broker.internal.Eventually.eventually;

import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.nio.file.Path;
import java.util.List;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.fovea.api.live.Topics;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlowTest {
    private static final String KILOBYTE = "x".repeat(1024);

    @TempDir
    Path home;

    @Test
    void aFullInboxHoldsAProducerUntilThereIsRoom() throws Exception {
        try (BrokerRig rig = new BrokerRig(home, "backlog.limit", "1KB");
                StompClient producer = StompClient.connect(rig.address("stomp"), "producer");
                JmsClient server = new JmsClient(rig.broker().connectionFactory(), null)) {
            producer.send("fovea.events", KILOBYTE);
            producer.write("SEND", "held", "destination:/topic/fovea.events", "receipt:held");
            eventually(() ->
                    assertThat(rig.health()).containsExactly("DEGRADED producers are held back; messages waiting: 1"));
            MessageConsumer inbox =
                    server.session().createConsumer(server.session().createQueue(Topics.INBOX));
            assertThat(JmsClient.receive(inbox).getBody(String.class)).isEqualTo(KILOBYTE);
            assertThat(producer.read().headers()).containsEntry("receipt-id", "held");
            assertThat(JmsClient.receive(inbox).getBody(String.class)).isEqualTo("held");
        }
    }

    @Test
    void anInboxThatStaysFullRefusesAlsoAfterARestart() throws Exception {
        try (BrokerRig rig = new BrokerRig(home)) {
            try (JmsClient producer = new JmsClient(rig.address("jms"), "producer")) {
                producer.send("fovea.events", KILOBYTE);
            }
            rig.configure("backlog.limit", "1KB", "backlog.wait", "0");
            assertRefuses(rig, "too many events are waiting; try again later");
            assertThat(rig.drainTexts()).containsExactly(KILOBYTE);
        }
    }

    @Test
    void aSenderOverItsRateIsSlowedDownAndThenRefused() throws Exception {
        try (BrokerRig rig = new BrokerRig(home, "rate.limit", "2")) {
            try (JmsClient producer = new JmsClient(rig.address("jms"), "producer")) {
                for (String text : List.of("a", "b", "c")) {
                    producer.send("fovea.events", text);
                }
            }
            assertThat(rig.drainTexts()).containsExactly("a", "b", "c");
            rig.configure("rate.limit", "1", "backlog.wait", "0");
            try (JmsClient producer = new JmsClient(rig.address("jms"), "producer")) {
                assertThatThrownBy(() -> {
                            for (int i = 0; i < 100; i++) {
                                producer.send("fovea.events", "more");
                            }
                        })
                        .hasMessageContaining("may send 1 messages a second");
            }
        }
    }

    @Test
    void aFullDiskRefuses() throws Exception {
        try (BrokerRig rig = new BrokerRig(home, "disk.reserve", "999999999GB")) {
            assertRefuses(rig, "the server's disk is full");
            assertThat(rig.drain()).isEmpty();
            assertThat(rig.health())
                    .containsExactly("DEGRADED the disk is full, so events are refused; see the setting disk.reserve");
        }
    }

    @Test
    void aStalledAndAVanishedSubscriberHoldNobodyUpAndMissNothing() throws Exception {
        stallSubscribers(12_000, "x".repeat(10_000));
    }

    @Test
    @Tag("slow")
    void soItIsWithAHundredThousandMessages() throws Exception {
        stallSubscribers(100_000, KILOBYTE);
    }

    /** The messages take more room than the broker has memory for. */
    private void stallSubscribers(int count, String padding) throws Exception {
        try (BrokerRig rig = new BrokerRig(home, "backlog.limit", "1MB");
                StompClient stalled = StompClient.connect(rig.address("stomp"), "viewer");
                JmsClient producer = new JmsClient(rig.address("jms"), "producer");
                JmsClient prompt = viewer(rig, "prompt")) {
            stalled.subscribe("fovea.results");
            MessageConsumer promptly = durably(prompt);
            try (JmsClient vanishing = viewer(rig, "vanished")) {
                durably(vanishing);
            }
            publish(rig, count, padding);
            assertReceives(promptly, count);
            producer.send("fovea.events", "still taken");
            assertThat(rig.drainTexts()).containsExactly("still taken");
            eventually(() -> assertThat(rig.health())
                    .containsExactly("DEGRADED subscriber vanished is away and " + count + " messages behind"));
            for (int i = 0; i < count; i++) {
                assertThat(stalled.read().headers().get("number")).isEqualTo(Integer.toString(i));
            }
            rig.restart();
            try (JmsClient returned = viewer(rig, "vanished")) {
                assertReceives(durably(returned), count);
            }
        }
    }

    private static void publish(BrokerRig rig, int count, String padding) throws JMSException {
        try (JmsClient server = new JmsClient(rig.broker().connectionFactory(), null)) {
            Session session = server.connection().createSession(true, Session.SESSION_TRANSACTED);
            MessageProducer results = session.createProducer(session.createTopic("fovea.results"));
            for (int i = 0; i < count; i++) {
                var message = session.createTextMessage(padding);
                message.setIntProperty("number", i);
                results.send(message);
                if (i % 500 == 499) {
                    session.commit();
                }
            }
        }
    }

    private static void assertReceives(MessageConsumer consumer, int count) throws JMSException {
        for (int i = 0; i < count; i++) {
            assertThat(JmsClient.receive(consumer).getIntProperty("number")).isEqualTo(i);
        }
    }

    private static JmsClient viewer(BrokerRig rig, String clientId) throws JMSException {
        return new JmsClient(new ActiveMQConnectionFactory("desk", "viewer", rig.address("jms")), clientId);
    }

    private static MessageConsumer durably(JmsClient client) throws JMSException {
        return client.session().createDurableSubscriber(client.session().createTopic("fovea.>"), "all");
    }

    private static void assertRefuses(BrokerRig rig, String reason) throws Exception {
        try (JmsClient jms = new JmsClient(rig.address("jms"), "producer");
                StompClient stomp = StompClient.connect(rig.address("stomp"), "producer");
                Device device = new Device(rig.address("mqtt"), "producer")) {
            assertThatThrownBy(() -> jms.send("fovea.events", "x")).hasMessage(reason);
            StompClient.Frame error = stomp.send("fovea.events", "x");
            assertThat(error.headers()).containsEntry("message", reason);
            assertThat(error.body().strip()).endsWith(reason).hasLineCount(1);
            assertThatThrownBy(() -> device.publish("fovea/events", "x", 1)).hasMessage("Connection lost");
        }
    }
}
