package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.HOME;
import static org.fovea.itests.commands.Fovea.ROOT;
import static org.fovea.itests.commands.Fovea.fovea;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rule applications in replays. */
class ApplicationsIT {
    private static final Path CLOUD_ALERTS = HOME.resolve("templates/rules/cloud-alerts.yaml");

    @TempDir
    Path folder;

    @Test
    void cloudAlertsFollowTrackedClouds() throws IOException {
        assertOneAlertPerResult("cloud-tracking", "verifiedNodes", ROOT.resolve("itests/cases/4-crossing-clouds"));
    }

    @Test
    void cloudAlertsFollowMovingClouds() throws IOException {
        String sky = "--columns 16 --rows 10 --spacing 0.0005 --duration 5m --interval 10s --clouds 1 --size 280 --speed 6";
        fovea("simulate", "clouds", "--out", folder, List.of(sky.split(" "))).expect(0);

        assertOneAlertPerResult("cloud-motion", "shadedNodes", folder);
    }

    private void assertOneAlertPerResult(String template, String variable, Path input) throws IOException {
        Path out = folder.resolve("out");
        fovea(
                        "run",
                        List.of("--template", HOME.resolve("templates/" + template + ".sptl")),
                        List.of("--application", CLOUD_ALERTS),
                        List.of("--knowledge", input.resolve("knowledge.ttl")),
                        List.of("--events", input.resolve("events.csv")),
                        List.of("--out", out))
                .expect(0);

        List<JsonNode> wide = Logs.lines(out.resolve("results.jsonl")).stream()
                .filter(line -> line.get("type").asText().equals("interim"))
                .filter(line -> line.get("values").get(variable).size() >= 2)
                .map(line -> line.get("id"))
                .toList();
        assertThat(wide).isNotEmpty();
        assertThat(Logs.lines(out.resolve("responses.jsonl")))
                .allMatch(line -> line.get("channel").asText().equals("inbox"))
                .extracting(line -> line.get("cause"))
                .isEqualTo(wide);
    }

    @Test
    void theDemoReportsEachIncidentOnce() throws IOException {
        fovea("demo", "rules", "--out", folder).expect(0);

        List<JsonNode> incidents = Logs.lines(folder.resolve("input/truth.jsonl")).stream().skip(1).toList();
        List<JsonNode> messages = Logs.lines(folder.resolve("responses.jsonl")).stream()
                .filter(line -> line.path("channel").asText().equals("inbox"))
                .toList();
        assertThat(messages).hasSize(6).zipSatisfy(incidents, (message, incident) -> {
            assertThat(message.get("rule")).isEqualTo(incident.get("kind"));
            assertThat(message.at("/values/text").asText()).contains(incident.get("subject").asText());
            assertThat(message.get("time").asLong()).isBetween(incident.get("start").asLong(), incident.get("end").asLong());
        });
    }
}
