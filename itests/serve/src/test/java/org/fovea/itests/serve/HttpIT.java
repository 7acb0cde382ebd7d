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
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The path that a new user takes. */
class HttpIT {
    private static final int ROWS_IN_A_REQUEST = 100;

    private final List<String> hooked = new CopyOnWriteArrayList<>();

    @TempDir
    Path out;

    @Test
    void eventsPostedOverHttpGiveTheResultsOfAReplay() throws Exception {
        BusySky sky = new BusySky();
        String expected = sky.replayed(out);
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
            sky.deploy(server);
            for (String csv : sky.messages(ROWS_IN_A_REQUEST)) {
                HttpRequest.Builder post = server.request("/api/events")
                        .setHeader("Authorization", "Bearer " + feed)
                        .header("Content-Type", "text/csv")
                        .POST(BodyPublishers.ofString(csv));
                assertThat(ok(server.send(post))).contains("\"setAside\":0");
            }
            ok(server.post("/api/watermark", "application/json", "{\"time\": " + sky.end() + "}"));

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
}
