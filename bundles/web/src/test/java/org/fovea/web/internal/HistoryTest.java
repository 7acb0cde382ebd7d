package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.results.Log;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest extends Site {
    @BeforeEach
    void deploy() {
        Frost.deploy(admin);
    }

    @Test
    void readingsStopAtTheWatermarkSoThatAReaderMissesNone() {
        send("10,bed1,temperature,9", "98,bed1,temperature,7", "100,bed2,temperature,8");
        Client.Answer first = admin.get("/api/readings").is(200);
        send("96,bed1,temperature,6", "200,bed2,temperature,5");

        assertThat(first.at("/to")).isEqualTo("95");
        assertThat(series(first)).containsExactly("[10] [9.0]");
        assertThat(series(admin.get("/api/readings?from=95"))).containsExactly("[96,98] [6.0,7.0]", "[100] [8.0]");
    }

    @Test
    void thinningKeepsTheNewestReadingAndOneNodesExtremes() {
        send("1,bed1,temperature,8", "2,bed1,temperature,30", "3,bed1,temperature,9", "4,bed1,temperature,5");
        send("5,bed1,temperature,7", "5,bed2,temperature,off", "99,bed3,temperature,9");

        assertThat(series(admin.get("/api/readings?points=1"))).containsExactly("[5] [7.0]", "[5] [\"off\"]");
        assertThat(series(admin.get("/api/readings?points=1&node=bed1"))).containsExactly("[2,4,5] [30.0,5.0,7.0]");
        assertThat(series(admin.get("/api/readings?node=nowhere"))).isEmpty();
        assertThat(admin.get("/api/readings?from=5&to=4").is(400).at("/message"))
                .isEqualTo("to is before from");
    }

    @Test
    void aSpanWithTooManyEventsLosesOnlyItsBeginning() {
        for (int minute = 0; minute < 8; minute += 2) {
            Frost.play(admin, minute, minute + 2);
        }
        StoredEvents.Extract newest = rig.server().storedEvents().read(new TimeFrame(0, 480_000), null, 20);

        assertThat(newest.shortened()).isTrue();
        assertThat(newest.events().size()).isBetween(12, 36);
        assertThat(admin.get("/api/readings?from=" + Times.format(newest.span().start()))
                        .at("/events"))
                .isEqualTo("" + newest.events().size());
    }

    @Test
    void theOutputIsAllLogsInOneOrderHoweverItIsPaged() {
        Frost.play(admin, 0, 16);
        List<String> lines = new ArrayList<>();
        JsonNode page = admin.get("/api/output?limit=3").json();
        while (!page.get("entries").isEmpty()) {
            page.get("entries").forEach(entry -> lines.add(entry.get("line").toString()));
            page = admin.get("/api/output?limit=3&after=" + page.get("after")).json();
        }

        assertThat(lines).isNotEmpty().isEqualTo(rig.lines(Log.values()));
    }

    @Test
    void theFunnelCountsAsATrialDoes() {
        Frost.play(admin, 0, 30);
        JsonNode live = admin.get("/api/funnel").is(200).json();
        JsonNode tried = admin.post("/api/trial", Frost.TEMPLATE).is(200).json().at("/picture/funnel");

        for (String count : List.of("events", "indications", "situations", "examined")) {
            assertThat(live.get(count).asInt())
                    .as(count)
                    .isPositive()
                    .isEqualTo(tried.get(count).asInt());
        }
    }

    @Test
    void theMapIsSentAgainOnlyIfTheKnowledgeChanges() {
        Client knowing =
                admin.with("If-None-Match", admin.get("/api/map").is(200).header("ETag"));
        knowing.get("/api/map").is(304);

        admin.put("/api/knowledge/more.csv", "id,x,y,measurement\nbed7,90,0,temperature\n")
                .is(201);
        assertThat(knowing.get("/api/map").is(200).text()).contains("bed7");
    }

    @Test
    void silentStreamsAndTheNewestSetAsideEventsAreListed() {
        Frost.play(admin, 0, 2);
        send("900,bed2,temperature,9", "1,bed1,temperature,9", "2,bed1,temperature,9");
        admin.post("/api/watermark", "{\"time\": 901}").is(200);

        assertThat(admin.get("/api/streams?silent=5m").json().findValuesAsText("node"))
                .hasSize(5)
                .noneMatch(node -> node.endsWith("bed2"));
        assertThat(admin.get("/api/set-aside?newest=1").json().findValuesAsText("line"))
                .containsExactly("3");
    }

    @ParameterizedTest
    @CsvSource({"'', 2 1", "FROST false, 1", "#2, 2", "frost/1, 1", "acknowledged, 2", "unack, 1", "thaw, ''"})
    void situationsAreSearchedByAllWords(String words, String numbers) {
        Frost.play(admin, 0, 30);
        admin.post("/api/situations/frost/2/acknowledge", "").is(200);
        String query = words.replace(" ", "+").replace("#", "%23");

        assertThat(String.join(
                        " ", admin.get("/api/situations?search=" + query).json().findValuesAsText("situation")))
                .isEqualTo(numbers);
    }

    private void send(String... rows) {
        admin.post("/api/events", String.join("\n", rows)).is(200);
    }

    private static List<String> series(Client.Answer answer) {
        return answer.is(200)
                .json()
                .get("series")
                .valueStream()
                .map(series -> series.get("times") + " " + series.get("values"))
                .toList();
    }
}
