package org.fovea.jms.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.broker.internal.Eventually.eventually;

import jakarta.jms.MessageConsumer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.fovea.api.live.Intake;
import org.fovea.api.results.Log;
import org.fovea.broker.internal.BrokerRig;
import org.fovea.broker.internal.Device;
import org.fovea.broker.internal.Gauges;
import org.fovea.broker.internal.JmsClient;
import org.fovea.live.internal.Rig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The broker, the connector and the live runtime together. */
class LiveTest {
    private final List<AutoCloseable> deliveries = new ArrayList<>();
    private volatile Rig live;
    private BrokerRig broker;
    private JmsConnector connector;

    @TempDir
    Path home;

    @BeforeEach
    void start() throws IOException {
        Files.writeString(home.resolve("mapping.json"), """
                {"version": 1, "devices": [{"topic": "river/{id}", "node": "g{id}", "time": "$.t", "value": "$.cm"},
                                           {"topic": "bare/{id}", "node": "g{id}", "value": "$"}]}
                """);
        live = deployed(home);
        broker = new BrokerRig(home);
        connect();
    }

    @AfterEach
    void stop() throws Exception {
        disconnect();
        broker.close();
        live.close();
    }

    @Test
    void restartsOfAnyPartAndRepeatedSendsChangeNoResult(@TempDir Path undisturbed) throws Exception {
        Random random = new Random(11);
        List<String> rows = IntStream.range(0, 60)
                .mapToObj(time -> time + ",g" + random.nextInt(3) + ",Level," + random.nextInt(200))
                .toList();
        try (JmsClient viewer = viewer()) {
            subscribe(viewer);
        }
        for (int from = 0; from < rows.size(); from += 10) {
            try (JmsClient producer = new JmsClient(broker.address("jms"), "producer")) {
                for (int i = Math.max(0, from - random.nextInt(4)); i < from + 10; i++) {
                    producer.send("fovea.events.river", rows.get(i), "idempotencyKey", "row " + i);
                }
            }
            restart(from / 10 % 3);
        }
        try (JmsClient producer = new JmsClient(broker.address("jms"), "producer")) {
            producer.send("fovea.events.river", "100,g0,Level,0");
        }
        List<String> expected;
        try (Rig reference = deployed(undisturbed)) {
            reference.send("river", null, String.join("\n", rows));
            reference.intake().advanceTo(95_000);
            expected = reference.lines(Log.RESULTS);
        }
        Set<String> published = new LinkedHashSet<>();
        try (JmsClient viewer = viewer()) {
            MessageConsumer results = subscribe(viewer);
            while (published.size() < expected.size()) {
                published.add(JmsClient.receive(results).getBody(String.class));
            }
        }
        assertThat(published).hasSizeGreaterThan(10).containsExactlyElementsOf(expected);
        assertThat(live.lines(Log.RESULTS)).isEqualTo(expected);
        assertThat(live.intake().setAside(0, 10)).isEmpty();
    }

    @Test
    void takesDevicesMessagesAndSetsAsideWhatDoesNotFit() throws Exception {
        try (Device device = new Device(broker.address("mqtt"), "administrator")) {
            device.subscribe("fovea/results");
            device.publish("river/1", "{\"t\": \"2024-05-01T12:00:00Z\", \"cm\": 123.5}", 1);
            device.publish("river/1", "{\"cm\": 1}", 2);
            device.publish("river/1\"}", "{\"t\": 1714564801, \"cm\": 1}", 1);
            device.publish("river/2", "{\"t\": 1714564810000, \"cm\": \"7\"}", 1);
            assertThat(device.receive().toString()).contains("\"start\":1714564800", "123.5");
            device.publish("bare/2", "55", 0);
            eventually(() -> assertThat(live.monitor().statistics().accepted()).isEqualTo(3));
        }
        List<Intake.SetAside> setAside = live.intake().setAside(0, 10);
        assertThat(setAside).extracting(Intake.SetAside::origin).containsExactly("river/1", "river/1\"}");
        assertThat(setAside.get(0).text()).isEqualTo("{\"cm\": 1}");
        assertThat(setAside.get(0).reason()).isEqualTo("the message has no $.t (mapping for river/{id})");
        assertThat(setAside.get(1).reason()).contains("g1\"}");
    }

    private void restart(int part) throws Exception {
        switch (part) {
            case 0 -> broker.restart();
            case 1 -> {
                disconnect();
                connect();
            }
            default -> {
                stopDelivering();
                live.close();
                live = Rig.start(home);
                deliver();
            }
        }
    }

    private static Rig deployed(Path home) {
        Rig rig = Rig.start(home);
        rig.deployments().putKnowledge(Rig.document("gauges.ttl", Gauges.knowledge(3)), "test");
        rig.deployments().putTemplate(Rig.document("gauges.sptl", Gauges.TEMPLATE), Map.of(), "test");
        return rig;
    }

    private void connect() {
        connector = new JmsConnector(() -> live.intake());
        connector.useEmbedded(broker.broker().connectionFactory(), true);
        connector.configure(home, Map.of());
        broker.broker().follow(connector);
        deliver();
    }

    private void disconnect() throws Exception {
        stopDelivering();
        connector.close();
    }

    private void deliver() {
        connector.sinks().forEach(sink -> deliveries.add(live.deliverTo(sink)));
    }

    private void stopDelivering() throws Exception {
        for (AutoCloseable delivery : deliveries) {
            delivery.close();
        }
        deliveries.clear();
    }

    private JmsClient viewer() throws Exception {
        return new JmsClient(new ActiveMQConnectionFactory("desk", "viewer", broker.address("jms")), "desk");
    }

    private static MessageConsumer subscribe(JmsClient viewer) throws Exception {
        return viewer.session().createDurableSubscriber(viewer.session().createTopic("fovea.results"), "all");
    }
}
