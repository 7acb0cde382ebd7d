package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.serve.Server.ok;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Kills the server, and restarts its bundles and its broker, while events flow. The results stay a replay's. */
class FaultIT {
    private static final int LATENESS = 5;
    private static final List<String> BUNDLES = List.of(
            "area-registration",
            "event-streams",
            "focus",
            "indication",
            "kernel-engine",
            "knowledge-base",
            "processing",
            "results",
            "rule-engine",
            "solar",
            "template-repository",
            "topology",
            "window-functions",
            "live",
            "jms",
            "folders");

    private enum Fault {
        KILL,
        KILL_TWICE,
        BROKER,
        RESTART,
        REFRESH
    }

    @TempDir
    Path out;

    private final BusySky sky = new BusySky();
    private final AtomicInteger acknowledged = new AtomicInteger();
    private Server server;
    private Random random;
    private boolean overJms;

    @Test
    void aFewFaultsOverJms() throws Exception {
        endure(1, true, List.of(Fault.RESTART, Fault.KILL, Fault.BROKER));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"2, true", "3, false"})
    void manyFaults(int seed, boolean jms) throws Exception {
        List<Fault> faults = new ArrayList<>(List.of(Fault.KILL_TWICE, Fault.BROKER));
        Stream.of(Fault.KILL, Fault.RESTART, Fault.REFRESH)
                .forEach(fault -> faults.addAll(Collections.nCopies(4, fault)));
        Collections.shuffle(faults, new Random(seed));
        endure(seed, jms, faults);
    }

    private void endure(int seed, boolean jms, List<Fault> faults) throws Exception {
        random = new Random(seed);
        overJms = jms;
        List<String> expected = sky.replayed(out).lines().toList();
        List<String> messages = sky.messages(1);
        try (Server started = new Server()) {
            server = started.configure("org.fovea.live", "snapshot.interval = 1s")
                    .start();
            sky.deploy(server);
            try (Connection connection = connect(server.endpoint("jms"))) {
                subscribe(connection);
            }
            for (int i = 0; i < faults.size(); i++) {
                strike(faults.get(i), messages.subList(0, messages.size() * (i + 1) / faults.size()));
            }
            server.await(
                    "the last event is in",
                    () -> Server.JSON
                                    .readTree(server.get("/api/statistics").body())
                                    .path("watermark")
                                    .asLong()
                            == sky.end() - LATENESS);
            server.await(
                    "the work is done",
                    () -> server.post("/api/watermark", "application/json", "{\"time\": " + sky.end() + "}")
                                    .statusCode()
                            == 200);

            assertThat(ok(server.get("/api/results")).lines()).containsExactlyElementsOf(expected);
            Path file = server.home().resolve("out/results.jsonl");
            server.await("the file is complete", () -> Files.readAllLines(file).size() >= expected.size());
            assertThat(Files.readAllLines(file)).isEqualTo(expected);
            assertThat(published(expected.size())).containsExactlyElementsOf(expected);
        }
    }

    /** Sends the messages that are not acknowledged yet, and lets a fault happen meanwhile. */
    private void strike(Fault fault, List<String> messages) throws Exception {
        String bundle = "org.fovea." + BUNDLES.get(random.nextInt(BUNDLES.size()));
        switch (fault) {
            case KILL, KILL_TWICE -> killWhileSending(messages, fault == Fault.KILL_TWICE);
            case BROKER -> runWhileSending("bundle:restart org.fovea.broker", messages);
            case RESTART -> runWhileSending("bundle:restart " + bundle, messages);
            case REFRESH -> runWhileSending("bundle:update " + bundle + "; bundle:refresh " + bundle, messages);
        }
        server.await("all are acknowledged", () -> send(messages, address()));
    }

    private void killWhileSending(List<String> messages, boolean againDuringRecovery) throws Exception {
        int moment = acknowledged.get() + random.nextInt(messages.size() - acknowledged.get());
        URI address = address();
        ProcessHandle process = server.process();
        CompletableFuture<Void> due = new CompletableFuture<>();
        CompletableFuture<Void> killed = due.thenRunAsync(process::destroyForcibly);
        send(messages.subList(0, moment), address);
        due.complete(null);
        send(messages, address);
        killed.join();
        server.kill();
        if (againDuringRecovery) {
            Files.deleteIfExists(server.home().resolve("endpoints.json"));
            server.launch().endpoint("http");
            server.kill();
        }
        server.start();
    }

    private void runWhileSending(String command, List<String> messages) throws Exception {
        String mark = "fault-" + messages.size();
        FutureTask<String> shell =
                new java.util.concurrent.FutureTask<>(() -> server.shell("log:log " + mark + "; " + command));
        new Thread(shell).start();
        server.await(
                "the command has begun", () -> shell.isDone() || server.log().contains(mark));
        send(messages, address());
        shell.get();
    }

    private URI address() throws Exception {
        return server.endpoint(overJms ? "jms" : "http");
    }

    /** As a producer would: in order, each with a key, and stopping at the first that is not acknowledged. */
    private boolean send(List<String> messages, URI address) throws InterruptedException {
        try (Connection connection = overJms ? connect(address) : null) {
            Session session = overJms ? connection.createSession() : null;
            while (acknowledged.get() < messages.size()) {
                String key = "message-" + acknowledged.get();
                String rows = messages.get(acknowledged.get());
                if (overJms) {
                    TextMessage message = session.createTextMessage(rows);
                    message.setStringProperty("idempotencyKey", key);
                    session.createProducer(session.createTopic("fovea.events")).send(message);
                } else if (!post(address, key, rows)) {
                    return false;
                }
                acknowledged.incrementAndGet();
            }
            return true;
        } catch (JMSException | IOException interruptedByTheFault) {
            return false;
        }
    }

    private boolean post(URI address, String key, String rows) throws IOException, InterruptedException {
        return server.send(HttpRequest.newBuilder(address.resolve("/api/events"))
                                .timeout(Await.PATIENCE)
                                .headers(
                                        "Authorization",
                                        "Bearer " + server.token(),
                                        "Content-Type",
                                        "text/csv",
                                        "Idempotency-Key",
                                        key)
                                .POST(BodyPublishers.ofString(rows)))
                        .statusCode()
                == 200;
    }

    private Connection connect(URI address) throws IOException, JMSException {
        return new ActiveMQConnectionFactory("test", server.token(), address).createConnection();
    }

    private static MessageConsumer subscribe(Connection connection) throws JMSException {
        connection.setClientID("desk");
        Session session = connection.createSession();
        return session.createDurableSubscriber(session.createTopic("fovea.results"), "results");
    }

    /** What a durable subscriber gets, without the repeats that it must expect. */
    private Collection<String> published(int count) throws Exception {
        Map<String, String> byId = new LinkedHashMap<>();
        try (Connection connection = connect(server.endpoint("jms"))) {
            MessageConsumer results = subscribe(connection);
            connection.start();
            while (byId.size() < count) {
                TextMessage message = (TextMessage) results.receive(Await.PATIENCE.toMillis());
                assertThat(message).as("result %d", byId.size() + 1).isNotNull();
                byId.put(message.getStringProperty("id"), message.getText());
            }
        }
        return byId.values();
    }
}
