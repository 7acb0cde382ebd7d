package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.HOME;
import static org.fovea.itests.commands.Fovea.ROOT;
import static org.fovea.itests.commands.Fovea.fovea;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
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
        String sky =
                "--columns 16 --rows 10 --spacing 0.0005 --duration 5m --interval 10s --clouds 1 --size 280 --speed 6";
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

        List<JsonNode> incidents =
                Logs.lines(folder.resolve("input/truth.jsonl")).stream().skip(1).toList();
        List<JsonNode> messages = Logs.lines(folder.resolve("responses.jsonl")).stream()
                .filter(line -> line.path("channel").asText().equals("inbox"))
                .toList();
        assertThat(messages).hasSize(6).zipSatisfy(incidents, (message, incident) -> {
            assertThat(message.get("rule")).isEqualTo(incident.get("kind"));
            assertThat(message.at("/values/text").asText())
                    .contains(incident.get("subject").asText());
            assertThat(message.get("time").asLong())
                    .isBetween(
                            incident.get("start").asLong(), incident.get("end").asLong());
        });
    }

    @Test
    void oneApplicationFeedsATemplateAndAnswersItsResults() throws IOException {
        String application = """
                application: cleaning
                events:
                  Level: {extends: Reading, from: level}
                  Plausible: {toStream: plausible, attributes: {node: string, value: float}}
                infrastructure:
                  drop-spikes: {on: Level, if: value < 20, emit: Plausible, copy: true}
                rules:
                  tell: {if: situation-confirmed, then: {do: log, with: {message: {text: "{nodes}"}}}}
                """;
        String template = """
                name "high";
                watch stream "plausible" as clean;
                PossibleSituationIndication {
                  $$indicationNodes from sparql "?VALUE a table:gauge";
                  IndicationStreamProcessingBuilder {
                    foreach $$indicationNodes as $$gauge {
                      rule [DROOLS_TEMPLATE]
                        when MeasurementEvent(value > 3) from entry-point "$${{gauge?clean}}"
                        then publishIndication("$${{gauge}}");
                        end
                      [/DROOLS_TEMPLATE] publishes indications;
                    }
                  }
                }
                FocusedProcessingInitialization {
                  duplicationThreshold 1s;
                  potentialLockedArea $$indicatedNodes;
                  potentialFocusArea $$indicatedNodes;
                  initialTimeFrame startsAt $$indicatedTime withDurationOf 5s;
                }
                FocusedSituationProcessing {
                  IterationStreamProcessingBuilder {}
                  terminate if [MVEL] true [/MVEL] with result $$lockedArea;
                  nextLockedArea $$lockedArea;
                  nextFocusArea $$focusArea;
                  nextIterationTimeFrame startsAt $$endTime withDurationOf 5s;
                }
                """;
        Path out = folder.resolve("out");
        fovea(
                        "run",
                        List.of("--template", file("high.sptl", template)),
                        List.of("--application", file("cleaning.yaml", application)),
                        List.of(
                                "--knowledge",
                                file("nodes.csv", "id,type,measurements\na,gauge,level\nb,gauge,level\n")),
                        List.of("--events", file("events.csv", "time,a,b\n0,1,1\n10,999,1\n20,1,4\n30,1,1\n")),
                        List.of("--out", out))
                .expect(0);

        assertThat(Logs.lines(out.resolve("responses.jsonl")))
                .extracting(
                        line -> line.get("time") + " " + line.at("/values/text").asText())
                .containsExactly("25 node:b");
    }

    @Test
    void aFileWithTheFieldsOfOneTypeNeedNotNameIt() throws IOException {
        String application = """
                application: jobs
                events: {Job: {attributes: {code: string}}}
                infrastructure: {echo: {on: Job, emit: LogEntry, with: {text: code}}}
                """;
        Path events = file("export.csv", "Time;Code\r\n10;007\r\n");

        fovea("run", "--application", file("jobs.yaml", application), "--events", events, "--out", folder)
                .expect(0);

        assertThat(folder.resolve("responses.jsonl")).content().contains("\"text\":\"007\"");
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
