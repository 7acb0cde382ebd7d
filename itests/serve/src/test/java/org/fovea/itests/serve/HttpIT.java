package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.serve.Fovea.fovea;
import static org.fovea.itests.serve.Server.ok;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The path that a new user takes. */
class HttpIT {
    private static final Path CASE = Fovea.ROOT.resolve("itests/cases/6-busy-sky");
    private static final Path TEMPLATE = Fovea.ROOT.resolve("templates/cloud-tracking.sptl");
    private static final String MEASUREMENT = "PVPowerProduced";
    private static final int ROWS_IN_A_REQUEST = 100;

    private final List<String> hooked = new CopyOnWriteArrayList<>();

    @TempDir
    Path out;

    @Test
    void eventsPostedOverHttpGiveTheResultsOfAReplay() throws Exception {
        String expected = replayed();
        HttpServer receiver = receiver();
        try (Server server = new Server()) {
            server.configure(
                    "org.fovea.webhooks-test",
                    "url = http://127.0.0.1:" + receiver.getAddress().getPort());
            server.start();
            String feed = fovea("account", "add", "feed", "--role", "producer", "--home", server.home())
                    .expect(0)
                    .out()
                    .strip();
            ok(server.put("/api/knowledge/field", "text/turtle", Files.readString(CASE.resolve("knowledge.ttl"))));
            ok(server.put("/api/templates/clouds.sptl", "text/plain", Files.readString(TEMPLATE)));

            List<String[]> rows = Files.readAllLines(CASE.resolve("events.csv")).stream()
                    .map(line -> line.split(",", -1))
                    .toList();
            for (int from = 1; from < rows.size(); from += ROWS_IN_A_REQUEST) {
                String csv =
                        asLongCsv(rows.get(0), rows.subList(from, Math.min(rows.size(), from + ROWS_IN_A_REQUEST)));
                HttpRequest.Builder post = server.request("/api/events")
                        .setHeader("Authorization", "Bearer " + feed)
                        .header("Content-Type", "text/csv")
                        .POST(BodyPublishers.ofString(csv));
                assertThat(ok(server.send(post))).contains("\"setAside\":0");
            }
            ok(server.post("/api/watermark", "application/json", "{\"time\": " + rows.get(rows.size() - 1)[0] + "}"));

            assertThat(ok(server.get("/api/results?limit=10000")))
                    .contains("\"merged\"")
                    .isEqualTo(expected);
            assertThat(ok(server.get("/metrics")))
                    .contains("fovea_output_lines_total{log=\"results\"} "
                            + expected.lines().count());
            server.await(
                    "the webhook has all results",
                    () -> hooked.size() >= expected.lines().count());
            assertThat(hooked).isEqualTo(expected.lines().toList());
        } finally {
            receiver.stop(0);
        }
    }

    /** The results of {@code fovea run}, less those that the end of the input makes. */
    private String replayed() throws Exception {
        fovea(
                        "run",
                        "--template",
                        TEMPLATE,
                        "--knowledge",
                        CASE.resolve("knowledge.ttl"),
                        "--events",
                        CASE.resolve("events.csv"),
                        "--measurement",
                        MEASUREMENT,
                        "--out",
                        out)
                .expect(0);
        return Files.readAllLines(out.resolve("results.jsonl")).stream()
                .filter(line -> !line.matches(".*\"(partial\": ?true|type\": ?\"unfinished\").*"))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private HttpServer receiver() throws IOException {
        HttpServer receiver = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        receiver.createContext("/", exchange -> {
            hooked.add(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        receiver.start();
        return receiver;
    }

    private static String asLongCsv(String[] nodes, List<String[]> rows) {
        StringBuilder csv = new StringBuilder("time,node,measurement,value\n");
        for (String[] row : rows) {
            for (int i = 1; i < row.length; i++) {
                csv.append(String.join(",", row[0], nodes[i], MEASUREMENT, row[i]))
                        .append('\n');
            }
        }
        return csv.toString();
    }
}
