package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.ROOT;
import static org.fovea.itests.commands.Fovea.fovea;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CloudIdentityIT {
    private static final Path TEMPLATE = ROOT.resolve("templates/cloud-identity.sptl");

    @TempDir
    Path folder;

    @Test
    void theCrossingCloudsKeepTheirNumbers() throws IOException {
        Path crossing = ROOT.resolve("itests/cases/4-crossing-clouds");
        fovea(
                        "run",
                        "--template",
                        TEMPLATE,
                        "--measurement",
                        "PVPowerProduced",
                        "--knowledge",
                        crossing.resolve("knowledge.ttl"),
                        "--events",
                        crossing.resolve("events.csv"),
                        "--out",
                        folder)
                .expect(0);

        List<String> lineage = new ArrayList<>();
        Map<Integer, List<String>> shadows = new TreeMap<>();
        for (String line : Files.readAllLines(folder.resolve("results.jsonl"))) {
            JsonNode result = new ObjectMapper().readTree(line);
            int situation = result.get("situation").asInt();
            String type = result.get("type").asText();
            if (type.equals("interim")) {
                shadows.computeIfAbsent(situation, first -> new ArrayList<>())
                        .add(result.at("/values/verifiedNodes").toString().replaceAll("[^\\d,]", ""));
            }
            if (result.path("resumed").asBoolean()) {
                lineage.add(situation + " resumed from " + result.get("splitFrom"));
            } else if (!type.equals("interim")) {
                lineage.add(situation + " " + type);
            }
        }
        assertThat(lineage).containsExactly("2 merged", "2 resumed from 1", "1 final", "2 final");
        // One crosses the field from west to east, and the other from north to south.
        assertThat(shadows).containsOnlyKeys(1, 2);
        assertThat(shadows.get(1)).startsWith("4,5").endsWith("94,95");
        assertThat(shadows.get(2)).startsWith("40,50").endsWith("49,59");
        assertThat(fovea("diff", folder, folder).expect(0).out()).contains("the same: 2 situations");
    }

    @Test
    void soDoSimulatedOnes() {
        Path sky = folder.resolve("sky");
        fovea("simulate", "clouds", "--clouds", 2, "--spread", 60, "--interval", "60s", "--out", sky)
                .expect(0);
        fovea(
                        "run",
                        "--template",
                        TEMPLATE,
                        "--knowledge",
                        sky.resolve("knowledge.ttl"),
                        "--events",
                        sky.resolve("events.csv"),
                        "--out",
                        folder)
                .expect(0);

        assertThat(fovea("score", folder, sky).expect(0).out())
                .contains("found 2, missed 0, false 0, identity switches 0");
        assertThat(folder.resolve("results.jsonl")).content().contains("\"resumed\":true");
    }

    @Test
    void severalCloudsMakeAFrontAndAreFollowedAsWithoutIt() throws IOException {
        Path busy = ROOT.resolve("itests/cases/6-busy-sky");
        List<Object> clouds = List.of(
                "--template",
                ROOT.resolve("templates/cloud-tracking.sptl"),
                "--measurement",
                "PVPowerProduced",
                "--knowledge",
                busy.resolve("knowledge.ttl"),
                "--events",
                busy.resolve("events.csv"));
        fovea("run", clouds, "--out", folder.resolve("alone")).expect(0);
        fovea("run", clouds, "--template", ROOT.resolve("templates/weather-front.sptl"), "--out", folder)
                .expect(0);

        Map<Boolean, List<String>> byFront = Files.readAllLines(folder.resolve("results.jsonl")).stream()
                .collect(Collectors.partitioningBy(line -> line.startsWith("{\"id\":\"weather-front/")));
        assertThat(byFront.get(false)).isEqualTo(Files.readAllLines(folder.resolve("alone/results.jsonl")));
        assertThat(byFront.get(true))
                .filteredOn(line -> line.contains("\"interim\""))
                .extracting(line -> line.replaceAll(".*\"clouds\":(.*)}}", "$1"))
                .containsExactly("[2,5,6]", "[2,5,6]", "[2,5,6]", "[5,6,8]", "[5,6,8]");
    }
}
