package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.serve.Server.ok;

import jakarta.jms.MessageConsumer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.fovea.broker.internal.Gauges;
import org.fovea.broker.internal.JmsClient;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prints the rate of events over JMS and HTTP beside a bare broker's, and the delay of results. One producer sends a
 * message, waits for its acknowledgement, and sends the next. The clock stops when all events are processed.
 */
@Tag("slow")
class LiveBenchmarkIT {
    private static final double SECONDS = Double.parseDouble(System.getProperty("benchmark.seconds", "4"));
    private static final List<Integer> MESSAGE_SIZES = List.of(1, 100, 1000);
    private static final int GAUGES = 1000;
    private static final int EVENTS_BETWEEN_SITUATIONS = 100_003;
    private static final String TOPIC = "fovea.events.benchmark";

    private final Readings toServer = new Readings();
    private Server server;
    private URL events;
    private String token;

    @TempDir
    Path bareFolder;

    private interface Sender {
        void send(String rows) throws Exception;
    }

    private interface Step {
        void run() throws Exception;
    }

    @Test
    void measures() throws Exception {
        try (Server started = new Server();
                BareBroker bare = new BareBroker(bareFolder, TOPIC)) {
            start(started);
            Map<Integer, Double> bareRates = bareRates(bare);
            // Whichever came first would otherwise pay for compiling the code that both use.
            rates(toServer, this::post, this::awaitProcessing);
            Map<Integer, Double> httpRates = rates(toServer, this::post, this::awaitProcessing);
            long[] httpDelays = httpDelays();
            ok(server.send(server.request("/api/sources/admin").DELETE()));
            try (JmsClient jms = new JmsClient(server.endpoint("jms"), token)) {
                Sender sender = rows -> jms.send(TOPIC, rows);
                Map<Integer, Double> jmsRates = rates(toServer, sender, this::awaitProcessing);
                MessageConsumer results = jms.subscribe("fovea.results");
                long[] jmsDelays =
                        delays(sender, () -> JmsClient.receive(results).getBody(String.class));
                print(bareRates, jmsRates, httpRates, jmsDelays, httpDelays);
            }
            awaitProcessing();
        }
    }

    private void start(Server started) throws Exception {
        // A small backlog makes the sender keep the pace that can be sustained.
        server = started.configure(
                        "org.fovea.broker",
                        "jms.port = 0",
                        "stomp.port = off",
                        "mqtt.port = off",
                        "backlog.limit = 16MB")
                .withJavaOptions("-XX:TieredStopAtLevel=4")
                .start();
        token = server.token();
        events = server.endpoint("http").resolve("/api/events").toURL();
        ok(server.put("/api/knowledge/gauges", "text/turtle", Gauges.knowledge(GAUGES)));
        ok(server.put("/api/templates/gauges", "text/plain", Gauges.TEMPLATE));
    }

    private static Map<Integer, Double> bareRates(BareBroker bare) throws Exception {
        Readings readings = new Readings();
        try (JmsClient jms = new JmsClient(bare.address(), null)) {
            return rates(
                    readings,
                    rows -> jms.send(TOPIC, rows),
                    () -> Await.until("all have come", () -> bare.received() == readings.messages));
        }
    }

    /** Events a second for each size of message, each after half as long a warm-up. */
    private static Map<Integer, Double> rates(Readings readings, Sender sender, Step finish) throws Exception {
        Map<Integer, Double> rates = new HashMap<>();
        for (int size : MESSAGE_SIZES) {
            for (double seconds : List.of(SECONDS / 2, SECONDS)) {
                long before = readings.events;
                long start = System.nanoTime();
                while (System.nanoTime() - start < seconds * 1e9) {
                    sender.send(readings.next(size));
                }
                finish.run();
                rates.put(size, (readings.events - before) * 1e9 / (System.nanoTime() - start));
            }
        }
        return rates;
    }

    private void awaitProcessing() throws Exception {
        Await.until("all are accepted", () -> {
            var statistics = Server.JSON.readTree(ok(server.get("/api/statistics")));
            assertThat(statistics.get("setAside")).allMatch(count -> count.asLong() == 0);
            return statistics.get("accepted").asLong() == toServer.events;
        });
        ok(server.post("/api/watermark", "application/json", "{\"time\": " + toServer.time + "}"));
    }

    /** This client has less overhead for each request than the asynchronous one. */
    private void post(String rows) throws IOException {
        HttpURLConnection request = (HttpURLConnection) authorized(events);
        request.setRequestProperty("Content-Type", "text/csv");
        request.setDoOutput(true);
        try (OutputStream out = request.getOutputStream()) {
            out.write(rows.getBytes(StandardCharsets.UTF_8));
        }
        try (InputStream in = request.getInputStream()) {
            in.readAllBytes();
        }
    }

    private URLConnection authorized(URL url) throws IOException {
        URLConnection request = url.openConnection();
        request.setRequestProperty("Authorization", "Bearer " + token);
        request.setReadTimeout((int) Await.PATIENCE.toMillis());
        return request;
    }

    private long[] httpDelays() throws Exception {
        URLConnection stream = authorized(
                server.endpoint("http").resolve("/api/results/stream").toURL());
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(stream.getInputStream(), StandardCharsets.UTF_8))) {
            return delays(this::post, lines::readLine);
        }
    }

    /** Each send starts a situation, and moves the watermark past the frame of the one before. In nanoseconds. */
    private long[] delays(Sender sender, Callable<String> results) throws Exception {
        long[] delays = new long[(int) (250 * SECONDS)];
        sender.send(toServer.alarm());
        for (int round = -delays.length / 2; round < delays.length; round++) {
            String frame = "\"start\":" + toServer.time + ",";
            String rows = toServer.alarm();
            long start = System.nanoTime();
            sender.send(rows);
            String result = results.call();
            while (!result.contains(frame)) {
                result = results.call();
            }
            delays[Math.max(round, 0)] = System.nanoTime() - start;
        }
        Arrays.sort(delays);
        return delays;
    }

    private static void print(
            Map<Integer, Double> bare,
            Map<Integer, Double> jms,
            Map<Integer, Double> http,
            long[] jmsDelays,
            long[] httpDelays) {
        System.out.println("| Events in a message | Bare broker, events/s | JMS | Of bare | HTTP | Of bare |");
        System.out.println("|---|---|---|---|---|---|");
        for (int size : MESSAGE_SIZES) {
            double limit = bare.get(size);
            System.out.printf(
                    Locale.ROOT,
                    "| %,d | %,.0f | %,.0f | %.2f | %,.0f | %.2f |%n",
                    size,
                    limit,
                    jms.get(size),
                    jms.get(size) / limit,
                    http.get(size),
                    http.get(size) / limit);
        }
        System.out.printf("%n| From a frame's end to its result | Median, ms | 99th percentile |%n|---|---|---|%n");
        print("JMS to a JMS subscriber", jmsDelays);
        print("HTTP to server-sent events", httpDelays);
    }

    private static void print(String way, long[] delays) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f | %.1f |%n",
                way,
                delays[delays.length / 2] / 1e6,
                delays[delays.length * 99 / 100] / 1e6);
    }

    /** Every gauge reports once a second, and now and then one is high. */
    private static final class Readings {
        private long time = 1_000_000_000;
        private long events;
        private long messages;

        String next(int count) {
            StringBuilder rows = new StringBuilder(count * 28);
            for (int i = 0; i < count; i++) {
                long gauge = events++ % GAUGES;
                time += gauge == 0 ? 1 : 0;
                long level = events % EVENTS_BETWEEN_SITUATIONS == 0 ? 150 : events % 97;
                rows.append(time)
                        .append(",g")
                        .append(gauge)
                        .append(",Level,")
                        .append(level)
                        .append(".5\n");
            }
            messages++;
            return rows.toString();
        }

        /** A high level, later by more than a frame and the allowed lateness. */
        String alarm() {
            time += 10;
            events++;
            return time + ",g0,Level,150";
        }
    }
}
