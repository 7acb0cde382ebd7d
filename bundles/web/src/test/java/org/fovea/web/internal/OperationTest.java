package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OperationTest extends Site {
    @BeforeEach
    void startASituation() {
        Frost.deploy(admin);
        Frost.play(admin, 0, 6);
    }

    @Test
    void anOperatorAcknowledgesAndClosesAndTheJournalSaysWho() {
        Client operator = withRole("administrator");
        assertThat(admin.get("/api/situations").json().findValuesAsText("situation"))
                .containsExactly("2", "1");
        assertThat(admin.get("/api/situations?live=true").json()).hasSize(1);
        assertThat(admin.get("/api/areas").json().at("/0/locked")).hasToString("[\"node:bed1\",\"node:bed2\"]");

        assertThat(operator.post("/api/situations/frost/2/acknowledge", "")
                        .is(200)
                        .at("/acknowledgedBy"))
                .isEqualTo("administrator");
        assertThat(operator.post("/api/situations/frost/2/close", "{\"note\": \"door shut\"}")
                        .is(200)
                        .at("/ending"))
                .isEqualTo("closed");

        operator.post("/api/situations/frost/2/close", "").is(409);
        operator.post("/api/situations/frost/3/close", "").is(404);
        operator.post("/api/situations/frost/x/acknowledge", "").is(404);
        assertThat(admin.get("/api/results?type=closed").text()).hasLineCount(1);
        assertThat(admin.get("/api/actions")
                        .json()
                        .valueStream()
                        .map(action -> action.get("who").asText() + " "
                                + action.get("kind").asText()))
                .endsWith("administrator acknowledge", "administrator close");
    }

    @Test
    void nodesAreMutedAndUnmuted() {
        admin.post("/api/mutes", "{\"nodes\": [\"bed5\"], \"duration\": \"1h\", \"note\": \"repair\"}")
                .is(200);
        assertThat(admin.post("/api/mutes", "{\"nodes\": \"bed6\"}").is(200).text())
                .isEqualTo(
                        "[{\"node\":\"node:bed5\",\"until\":3960,\"note\":\"repair\"},{\"node\":\"node:bed6\",\"note\":\"\"}]\n");
        assertThat(admin.post("/api/mutes", "{\"nodes\": [\"bed9\"]}").is(400).at("/message"))
                .contains("bed9");

        admin.delete("/api/mutes/node:bed5").is(204);
        String iri = services.deployments().get().knowledge().iri("node:bed6");
        admin.delete("/api/mutes/" + URLEncoder.encode(iri, StandardCharsets.UTF_8))
                .is(204);
        assertThat(admin.get("/api/mutes").json()).isEmpty();
    }

    @Test
    void streamsComeInPages() {
        Client.Answer first = admin.get("/api/streams?node=bed&limit=4");
        Client.Answer second = admin.get(first.next().orElseThrow());

        assertThat(first.json().get(0))
                .hasToString("{\"node\":\"node:bed1\",\"measurement\":\"temperature\",\"time\":300,\"value\":6.0}");
        assertThat(second.json().findValuesAsText("node")).containsExactly("node:bed5", "node:bed6");
        assertThat(second.next()).isEmpty();
    }

    @Test
    void metricsAreWellFormedAndDocumented() throws IOException {
        admin.post("/api/events", "1,bed1,temperature,9").is(200);
        List<String> lines = admin.get("/metrics").is(200).text().lines().toList();
        String manual = Files.readString(Path.of(System.getProperty("fovea.root"), "docs/http.md"));

        assertThat(lines)
                .contains(
                        "# TYPE fovea_events_accepted_total counter",
                        "fovea_events_accepted_total 36",
                        "fovea_events_rejected_total{reason=\"late\"} 1",
                        "fovea_events_rejected_total{reason=\"future\"} 0",
                        "fovea_watermark_seconds 360",
                        "fovea_situations_live 1")
                .doesNotContain("fovea_iteration_seconds_total 0.0")
                .allMatch(line -> line.matches("# (HELP|TYPE) \\w+ .+|\\w+(\\{\\w+=\"[^\"]+\"})? -?\\d+(\\.\\d+)?"));
        lines.stream()
                .filter(line -> line.startsWith("# TYPE"))
                .forEach(line -> assertThat(manual).contains("`" + line.split(" ")[2]));
    }
}
