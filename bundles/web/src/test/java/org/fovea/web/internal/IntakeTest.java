package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.fovea.api.live.Intake;
import org.fovea.api.live.UnavailableException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class IntakeTest extends Site {
    private static final String ROW = "60,bed1,temperature,9\n";
    private static final String OBJECT =
            "{\"time\":60,\"node\":\"bed1\",\"measurement\":\"temperature\",\"value\":9}\n";

    @BeforeEach
    void declareStreams() {
        admin.put("/api/knowledge/nodes.csv", Frost.NODES).is(201);
    }

    @Test
    void eventsAreTakenHoweverTheyAreLabelledAndPacked() throws IOException {
        Client zipping = admin.with("Content-Encoding", "gzip");
        byte[] large = ROW.repeat(20_000).getBytes(StandardCharsets.UTF_8);

        assertThat(Stream.of(
                                admin.with("Content-Type", "Text/CSV; charset=utf-8")
                                        .post("/api/events", ROW),
                                admin.with("Content-Type", "application/x-ndjson")
                                        .post("/api/events", OBJECT),
                                admin.with("Content-Type", "application/x-www-form-urlencoded")
                                        .post("/api/events", ROW),
                                admin.post("/api/events", "\uFEFF " + OBJECT),
                                post(
                                        admin.with("Content-Type", "text/csv; charset=UTF-16LE"),
                                        BodyPublishers.ofString(ROW, StandardCharsets.UTF_16LE)),
                                post(zipping, BodyPublishers.ofByteArrays(List.of(gzip(ROW), gzip(ROW)))),
                                post(zipping, BodyPublishers.ofByteArray(gzip(ROW.repeat(20_000)))),
                                post(admin, BodyPublishers.ofByteArray(large)),
                                post(admin, BodyPublishers.ofByteArrays(List.of(large))))
                        .map(answer -> answer.is(200).json().get("accepted").asInt()))
                .containsExactly(1, 1, 1, 1, 1, 2, 20_000, 20_000, 20_000);
    }

    @Test
    void badRowsAreSetAsideAndTheRestIsTaken() {
        admin.post("/api/watermark", "{\"time\": 30}").is(200);
        Client.Answer receipt = admin.post(
                        "/api/events",
                        ROW + "10,bed1,temperature,9\n2999-01-01T00:00:00Z,bed1,temperature,9\nx,bed1,temperature,9\n")
                .is(200);

        assertThat(List.of(receipt.at("/accepted"), receipt.at("/setAside"))).containsExactly("1", "3");
        assertThat(receipt.json()
                        .get("examples")
                        .valueStream()
                        .map(row -> row.get("line") + " " + row.get("kind").asText()))
                .containsExactlyInAnyOrder("2 late", "3 future", "4 malformed");
        Client.Answer page = admin.get("/api/set-aside?limit=2");
        assertThat(page.json().findValuesAsText("number")).containsExactly("1", "2");
        assertThat(admin.get(page.next().orElseThrow()).json().findValuesAsText("number"))
                .containsExactly("3");
    }

    @Test
    void aKeyIsTakenOnceAcrossRestarts() {
        Client keyed = admin.with("Idempotency-Key", "batch-1");
        assertThat(keyed.post("/api/events", ROW).at("/repeated")).isEqualTo("false");
        rig.close();
        startRuntime();

        assertThat(keyed.post("/api/events", ROW).is(200).text())
                .isEqualTo("{\"accepted\":1,\"setAside\":0,\"repeated\":true,\"examples\":[]}\n");
    }

    @Test
    void anUnreadableBodyIsRefusedAndDoesNotUseUpItsKey() {
        Client keyed = admin.with("Idempotency-Key", "batch-1");
        for (int attempt = 0; attempt < 2; attempt++) {
            Client.Answer answer = post(keyed, BodyPublishers.ofByteArray(new byte[] {'P', 'K', 3, 4, 0, 0, 1, 2}));
            assertThat(answer.is(400).at("/error")).isEqualTo("unreadable-body");
        }
        assertThat(keyed.post("/api/events", ROW).is(200).at("/accepted")).isEqualTo("1");
    }

    @Test
    void theSourceIsTheAccountUnlessOneIsNamed() {
        withRole("producer").post("/api/events", ROW).is(200);
        admin.with("Fovea-Source", "roof").post("/api/events", ROW).is(200);
        admin.post("/api/events?source=cellar", ROW).is(200);
        admin.post("/api/events?source=done", ROW).is(200);
        admin.delete("/api/sources/done").is(204);

        assertThat(admin.get("/api/sources").json().findValuesAsText("name"))
                .containsExactlyInAnyOrder("producer", "roof", "cellar");
    }

    @Test
    void aBodyOverTheLimitIsRefusedHoweverItComes() throws IOException {
        configure(Map.of("events.limit", "220kb"));
        String fits = ROW.repeat(10_240);
        String over = fits + "\n";

        for (String body : List.of(fits, over)) {
            int status = body.equals(fits) ? 200 : 413;
            post(admin.with("Content-Encoding", "gzip"), BodyPublishers.ofByteArray(gzip(body)))
                    .is(status);
            post(admin, BodyPublishers.ofByteArrays(List.of(body.getBytes(StandardCharsets.UTF_8))))
                    .is(status);
            admin.post("/api/events", body).is(status);
        }
        assertThat(admin.post("/api/events", over).at("/hint"))
                .isEqualTo("send it in parts, or raise events.limit in org.fovea.web");
    }

    @Test
    void aRefusalReachesClientsThatSendAllFirstAndThoseThatWait() throws IOException {
        configure(Map.of("events.limit", "1kb"));
        String body = "x".repeat(20 << 20);
        Map<String, String> bodies = Map.of(
                "Content-Length: " + body.length(),
                body,
                "Connection: close\r\nContent-Length: " + body.length(),
                body,
                "Transfer-Encoding: chunked",
                Integer.toHexString(body.length()) + "\r\n" + body + "\r\n0\r\n\r\n",
                "Content-Length: 9999999999",
                "",
                "Expect: 100-continue\r\nContent-Length: 2000",
                "");
        for (Map.Entry<String, String> sent : bodies.entrySet()) {
            try (Socket socket = startPost(sent.getKey())) {
                socket.getOutputStream().write(sent.getValue().getBytes(StandardCharsets.UTF_8));
                assertThat(socket.getInputStream().readNBytes(12))
                        .asString(StandardCharsets.UTF_8)
                        .isEqualTo("HTTP/1.1 413");
            }
        }
    }

    @Test
    void nothingOfABrokenBodyIsTaken() throws IOException {
        byte[] whole = gzip(ROW.repeat(1000));
        Client zipping = admin.with("Content-Encoding", "gzip");
        assertThat(post(zipping, BodyPublishers.ofByteArray(whole, 0, whole.length - 4))
                        .is(400)
                        .at("/error"))
                .isEqualTo("bad-gzip");
        zipping.post("/api/events", ROW).is(400);
        admin.with("Content-Encoding", "br").post("/api/events", ROW).is(415);
        admin.with("Content-Type", "application/xml").post("/api/events", ROW).is(415);
        admin.with("Idempotency-Key", "k".repeat(201)).post("/api/events", ROW).is(400);
        try (Socket socket = startPost("Content-Length: 1000")) {
            socket.getOutputStream().write(ROW.getBytes(StandardCharsets.UTF_8));
            socket.shutdownOutput();
            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .startsWith("HTTP/1.1 400");
        }

        assertThat(admin.get("/api/statistics").at("/accepted")).isEqualTo("0");
    }

    @Test
    void whatTheRuntimeCannotTakeNowIsToBeSentAgain() {
        Map<UnavailableException.Cause, Integer> statuses = Map.of(
                UnavailableException.Cause.BUSY,
                503,
                UnavailableException.Cause.AWAY,
                503,
                UnavailableException.Cause.NO_SPACE,
                507);
        statuses.forEach((cause, status) -> {
            services.intake().set((Intake) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {Intake.class}, (proxy, method, arguments) -> {
                        throw new UnavailableException(cause, "not now");
                    }));
            Client.Answer answer = admin.post("/api/events", ROW).is(status);
            assertThat(answer.at("/message")).isEqualTo("not now");
            assertThat(answer.header("Retry-After")).containsOnlyDigits();
        });
    }

    @Test
    void theWatermarkNeverGoesBack() {
        assertThat(admin.post("/api/watermark", "{\"time\": \"1970-01-01T01:01:00.5+01:00\"}")
                        .text())
                .isEqualTo("{\"watermark\":60.5}\n");
        assertThat(admin.post("/api/watermark", "{\"time\": 10}").text()).isEqualTo("{\"watermark\":60.5}\n");
        assertThat(admin.post("/api/watermark", "").is(400).at("/message")).isEqualTo("the field time is missing");
    }

    private Socket startPost(String headers) throws IOException {
        Socket socket = new Socket(admin.base().getHost(), admin.base().getPort());
        String head = "POST /api/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n%s\r\n\r\n";
        socket.getOutputStream().write(head.formatted(adminToken(), headers).getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    private static Client.Answer post(Client client, BodyPublisher body) {
        return client.send("POST", "/api/events", body);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }
}
