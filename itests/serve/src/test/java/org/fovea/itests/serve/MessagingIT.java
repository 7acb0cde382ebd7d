package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.serve.Fovea.fovea;
import static org.fovea.itests.serve.Server.ok;

import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.fovea.broker.internal.Device;
import org.fovea.broker.internal.Gauges;
import org.fovea.broker.internal.JmsClient;
import org.fovea.broker.internal.StompClient;
import org.junit.jupiter.api.Test;

/** Third-party clients on the broker of a real server. */
class MessagingIT {
    private static final String MAPPING = """
            {"version": 1, "devices": [{"topic": "river/{id}", "source": "river", "node": "g{id}", "time": "$.t", "value": "$.cm"}]}
            """;

    @Test
    void whatEachProtocolAcknowledgedOutlivesAKillAndReachesASubscriberThatWasAway() throws Exception {
        try (Server server = new Server()) {
            Files.writeString(Files.createDirectories(server.home()).resolve("mapping.json"), MAPPING);
            server.start();
            String feed = fovea("account", "add", "feed", "--role", "producer", "--home", server.home())
                    .expect(0)
                    .out()
                    .strip();
            ok(server.put("/api/knowledge/gauges", "text/turtle", Gauges.knowledge(3)));
            ok(server.put("/api/templates/gauges", "text/plain", Gauges.TEMPLATE));
            try (Device display = new Device(server.endpoint("mqtt"), server.token(), "display", false)) {
                display.subscribe("fovea/results");
            }

            // With the connector off, only the broker has the events when it is killed.
            server.configure("org.fovea.jms", "enabled = false");
            server.await(
                    "the connector is off", () -> server.get("/health").body().contains("switched off"));
            try (JmsClient jms = new JmsClient(server.endpoint("jms"), feed);
                    StompClient stomp = StompClient.connect(server.endpoint("stomp"), feed);
                    Device device = new Device(server.endpoint("mqtt"), feed)) {
                jms.send("fovea.events.river", "10,g0,Level,101");
                assertThat(stomp.send("fovea.results", "{}").command()).isEqualTo("ERROR");
                assertThat(stomp.send("fovea.events.river", "20,g1,Level,102").command())
                        .isEqualTo("RECEIPT");
                device.publish("river/2", "{\"t\": 30, \"cm\": 103}", 1);
                device.publish("fovea/events/river", "{\"time\": 40, \"node\": \"g0\", \"value\": 0}", 2);
                server.kill();
            }
            server.configure("org.fovea.jms", "enabled = true").start();

            try (Device display = new Device(server.endpoint("mqtt"), server.token(), "display", false)) {
                List<String> published = new ArrayList<>();
                for (int level = 101; level <= 103; level++) {
                    published.add(display.receive().toString());
                    assertThat(published).last().asString().contains("\"levels\":[" + level);
                }
                assertThat(ok(server.get("/api/results")).lines()).containsExactlyElementsOf(published);
            }
            keepsItsPortsAndWorkThroughRestartsOfItsBundles(server, feed);
        }
    }

    private static void keepsItsPortsAndWorkThroughRestartsOfItsBundles(Server server, String feed) throws Exception {
        URI mqtt = server.endpoint("mqtt");
        server.shell("bundle:restart org.fovea.broker org.fovea.jms org.fovea.live");
        server.await("all is back", () -> {
            var health = server.get("/health");
            return health.statusCode() == 200 && health.body().contains("connected to the embedded broker");
        });
        try (Device device = new Device(mqtt, feed);
                StompClient viewer = StompClient.connect(server.endpoint("stomp"), server.token())) {
            viewer.subscribe("fovea.results", "selector:id LIKE '%4%'");
            device.publish("river/1", "{\"t\": 50, \"cm\": 104}\n{\"t\": 60, \"cm\": 0}", 1);
            assertThat(viewer.read().body()).contains("\"levels\":[104");
        }
    }
}
