package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;
import org.fovea.web.internal.http.Json;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OutputTest extends Site {
    @BeforeEach
    void deploy() {
        Frost.deploy(admin);
    }

    @Test
    void eachLogComesByteForByteInPagesOfAnySize() {
        Frost.play(admin, 0, 30);
        for (Log log : EnumSet.range(Log.RESULTS, Log.RELEASES)) {
            String stored =
                    stored(log).stream().map(entry -> entry.json() + "\n").collect(Collectors.joining());
            String path = "/api/" + Json.word(log);
            assertThat(stored).isNotEmpty();
            assertThat(admin.get(path).header("Content-Type")).isEqualTo("application/x-ndjson");
            for (int limit : List.of(1, 2, 7, 10_000)) {
                List<String> pages = pages(path + "?template=frost&limit=" + limit);
                assertThat(String.join("", pages)).isEqualTo(stored);
                assertThat(pages).hasSize((stored(log).size() + limit - 1) / limit);
            }
        }
    }

    @Test
    void filtersNarrowALog() {
        Frost.play(admin, 0, 30);

        assertThat(admin.get("/api/results?type=final").text()).hasLineCount(1).contains("\"lowest\":2.1");
        assertThat(admin.get("/api/results?situation=1").at("/type")).isEqualTo("false");
        assertThat(admin.get("/api/results?template=other").is(200).text()).isEmpty();
        assertThat(admin.get("/api/indications?classification=new").text()).hasLineCount(2);
        assertThat(admin.get("/api/results?from=300&to=1970-01-01T01:09:00+01:00")
                        .text())
                .hasLineCount(2);
    }

    @Test
    void pollingGoesOnWhereItLeftOff() {
        Frost.play(admin, 0, 6);
        Client.Answer first = admin.get("/api/results");
        Frost.play(admin, 6, 30);
        Client.Answer rest = admin.get("/api/results?after=" + first.header("Fovea-After"));

        assertThat(List.of(first.text(), rest.text())).doesNotContain("");
        assertThat(first.text() + rest.text())
                .isEqualTo(admin.get("/api/results").text());
    }

    @Test
    void aWrongRequestSaysWhatToDo() {
        String table = """
                /api/results?limt=1 | 400 | there is no parameter "limt" | did you mean limit?
                /api/results?limit=10001 | 400 | limit cannot be "10001" | give a whole number from 1 to 10000
                /api/results?limit=0 | 400 | limit cannot be "0" | give a whole number from 1 to 10000
                /api/results?after=-1 | 400 | after cannot be "-1" | give a whole number from 0
                /api/results?type=finel | 400 | type cannot be "finel" | did you mean final?
                /api/results?type=final&type=false | 400 | type is given 2 times | give it once
                /api/mutes?all | 400 | there is no parameter "all" | this route takes none
                /api/events | 405 | /api/events does not take GET | use POST
                /api/result | 404 | there is no route "/api/result" | GET /api/openapi.json lists the routes
                """;
        table.lines().forEach(row -> {
            String path = row.substring(0, row.indexOf(' '));
            Client.Answer answer = admin.get(path);
            assertThat(String.join(" | ", path, "" + answer.status(), answer.at("/message"), answer.at("/hint")))
                    .isEqualTo(row);
        });
        assertThat(admin.with("Padding", "x".repeat(20_000))
                        .get("/health")
                        .is(431)
                        .at("/error"))
                .isEqualTo("bad-request");
    }

    @Test
    void aStreamBringsWhatIsNewAndResumesAfterAnId() {
        Frost.play(admin, 0, 4);
        List<String> received;
        try (Stream<String> live = admin.lines("/api/results/stream")) {
            Frost.play(admin, 4, 30);
            received = events(live, 6);
        }
        assertThat(received).isEqualTo(asEvents(stored(Log.RESULTS).subList(1, 7)));

        Client resuming =
                admin.with("Last-Event-ID", "" + stored(Log.RESULTS).get(4).number());
        try (Stream<String> rest = resuming.lines("/api/results/stream?after=0")) {
            assertThat(events(rest, 2)).isEqualTo(asEvents(stored(Log.RESULTS).subList(5, 7)));
        }
    }

    @Test
    void aClientThatReadsNothingStallsNoOne() throws IOException {
        try (Socket stalled = new Socket()) {
            stalled.setReceiveBufferSize(1024);
            stalled.connect(
                    new InetSocketAddress(admin.base().getHost(), admin.base().getPort()));
            String request =
                    "GET /api/indications/stream?after=0 HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n\r\n";
            stalled.getOutputStream().write(request.formatted(adminToken()).getBytes(StandardCharsets.UTF_8));
            // More than the buffers of a connection hold.
            int count = 50_000;
            admin.post(
                            "/api/events",
                            IntStream.range(0, count)
                                    .mapToObj(i -> i / 1000.0 + ",bed1,temperature,1\n")
                                    .collect(Collectors.joining()))
                    .is(200);
            admin.post("/api/watermark", "{\"time\": 100}").is(200);

            try (Stream<String> other = admin.lines("/api/indications/stream?after=0")) {
                assertThat(events(other, count)).hasSize(2 * count).isEqualTo(asEvents(stored(Log.INDICATIONS)));
            }
            assertThat(pages("/api/indications")).hasSize(5);
        }
    }

    @Test
    void streamsBeatAreBoundedAndEndWithTheirAccount() {
        configure(Map.of("stream.clients", "1", "stream.heartbeat", "10ms"));
        try (Stream<String> stream = withRole("viewer").lines("/api/results/stream")) {
            Iterator<String> lines = stream.iterator();
            assertThat(Stream.generate(lines::next).limit(4)).containsExactly("retry: 1000", "id: 0", "", ": alive");
            assertThat(admin.get("/api/results/stream").is(503).at("/message"))
                    .isEqualTo("all 1 streams are in use (stream.clients)");

            account("remove", "viewer");
            lines.forEachRemaining(line -> assertThat(line).isIn("", ": alive"));
        }
        try (Stream<String> next = admin.lines("/api/results/stream")) {
            server.close();
            assertThat(next).contains("retry: 1000");
        }
    }

    private List<OutputStore.Entry> stored(Log log) {
        return services.output().get().read(0, OutputStore.Filter.of(Set.of(log)), 100_000);
    }

    private List<String> pages(String first) {
        return Stream.iterate(
                        admin.get(first),
                        Objects::nonNull,
                        page -> page.next().map(admin::get).orElse(null))
                .map(page -> page.is(200).text())
                .toList();
    }

    private static List<String> events(Stream<String> lines, int count) {
        return lines.skip(2)
                .filter(line -> line.matches("(id|data): .*"))
                .limit(2L * count)
                .toList();
    }

    private static List<String> asEvents(List<OutputStore.Entry> entries) {
        return entries.stream()
                .flatMap(entry -> Stream.of("id: " + entry.number(), "data: " + entry.json()))
                .toList();
    }
}
