package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.ROOT;
import static org.fovea.itests.commands.Fovea.fovea;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** cloud-motion.sptl meets its targets with its defaults, on real hours and on simulated skies. */
class CloudMotionIT {
    private static final Path DATA = Path.of(System.getProperty("fovea.data"));

    @TempDir
    Path folder;

    @Test
    void aRealHourOfShallowShadowsMeetsTheTargets() throws IOException {
        aRealHourMeetsTheTargets("solar-plant-1", "hour_d.csv", "hour_d");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "solar-plant-1, hour_a.csv, hour_a",
        "solar-plant-2, hour_a.csv, hour_a",
        "solar-hope-melpitz, irradiance.csv.gz, hour"
    })
    void aRealHourMeetsTheTargets(String name, String file, String window) throws IOException {
        Path plant = plant(name);
        Path out = run(plant.resolve("knowledge.ttl"), plant.resolve(file), "out");
        assertMotion(score(out, plant.resolve("reference.csv"), "--window", window));
        assertForecast(score(out, plant.resolve(file)));
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0} {1}: turned by {2}, one panel in {3}, one reading in {4}, backwards: {5}")
    @CsvSource({
        "solar-plant-1, hour_a.csv,  37, 1, 3, true,  10.53, 239.2, 11.1,  265.9",
        "solar-plant-1, hour_d.csv, 120, 5, 1, true,  11.49, 113.0, 11.53, 116.6",
        "solar-plant-2, hour_a.csv, 200, 4, 2, false,  9.52,  54.5, 11.47,  78.8"
    })
    void soDoesOneThatIsTurnedThinnedOrReversed(
            String name,
            String file,
            double turn,
            int panels,
            int readings,
            boolean backwards,
            double leastSpeed,
            double leftmost,
            double mostSpeed,
            double rightmost)
            throws IOException {
        Path plant = plant(name);
        List<String> sensors = Files.readAllLines(plant.resolve("sensors.csv"));
        List<String> nodes = new ArrayList<>(List.of("id,x,y"));
        double cos = Math.cos(Math.toRadians(turn));
        double sin = Math.sin(Math.toRadians(turn));
        for (int i = 1; i < sensors.size(); i += panels) {
            String[] cells = sensors.get(i).split(",", -1);
            double x = Double.parseDouble(cells[1]);
            double y = Double.parseDouble(cells[2]);
            nodes.add(cells[0] + "," + (x * cos + y * sin) + "," + (y * cos - x * sin));
        }
        List<String> hour = Files.readAllLines(plant.resolve(file));
        List<String> rows = new ArrayList<>(hour.subList(0, 1));
        for (int i = 1; i < hour.size(); i += readings) {
            String row = hour.get(backwards ? hour.size() - i : i);
            rows.add(10 * i + row.substring(row.indexOf(',')));
        }
        Path events = Files.write(folder.resolve("events.csv"), rows);
        double by = turn + (backwards ? 180 : 0);
        Path reference = Files.write(
                folder.resolve("reference.csv"),
                List.of("speed,heading", leastSpeed + "," + (leftmost + by), mostSpeed + "," + (rightmost + by)));

        Path out = run(Files.write(folder.resolve("nodes.csv"), nodes), events, "out");
        assertMotion(score(out, reference));
        assertForecast(score(out, events));
    }

    @Test
    void resultsDependNeitherOnLaterReadingsNorOnTheEngine() throws IOException {
        Path plant = plant("solar-plant-1");
        List<String> hour = Files.readAllLines(plant.resolve("hour_a.csv"));
        Path knowledge = plant.resolve("knowledge.ttl");
        Path shorter = Files.write(folder.resolve("shorter.csv"), hour.subList(0, 16));
        Path longer = Files.write(folder.resolve("longer.csv"), hour.subList(0, 25));
        Path kernel = run(knowledge, shorter, "kernel");

        assertThat(Logs.summary(kernel).get("rulesPerEngine").fieldNames())
                .toIterable()
                .containsExactly("kernel");
        Logs.assertSameBytes(run(knowledge, shorter, "drools", "--engine", "drools"), kernel);
        List<JsonNode> early = Logs.lines(kernel.resolve("results.jsonl")).stream()
                .filter(result -> result.get("values").has("forecast") && !result.has("partial"))
                .toList();
        assertThat(early)
                .hasSizeGreaterThan(5)
                .isSubsetOf(Logs.lines(run(knowledge, longer, "longer").resolve("results.jsonl")));
    }

    @ParameterizedTest(name = "{0} m/s toward {1}, {2} deep")
    @CsvSource({"3, 200, 0.15, 0.0005, 300", "25, 65, 0.6, 0.002, 700"})
    void aSimulatedShadowIsOneSituationAndFailingPanelsAreFalse(
            double speed, double heading, double depth, double spacing, double size) throws IOException {
        Path sky = folder.resolve("sky");
        fovea(
                        List.of("simulate", "clouds", "--clouds", 1, "--duration", "12m", "--interval", "10s"),
                        List.of("--speed", speed, "--heading", heading, "--depth", depth, "--size", size),
                        List.of("--spacing", spacing, "--failing-panels", 3, "--out", sky))
                .expect(0);
        Path out = run(sky.resolve("knowledge.ttl"), sky.resolve("events.csv"), "out");

        JsonNode scores = score(out, sky);
        assertMotion(scores);
        assertThat(scores.at("/situations/found").asInt()).isOne();
        assertThat(scores.at("/situations/false").asInt()).isZero();
        assertThat(scores.at("/situations/identitySwitches").asInt()).isZero();
        assertThat(Logs.summary(out).at("/results/false").asInt()).isPositive();
        assertForecast(score(out, sky.resolve("events.csv")));
    }

    private static Path plant(String name) {
        Path plant = DATA.resolve(name);
        assumeTrue(Files.isDirectory(plant), "skipped, since there is no data set at " + plant);
        return plant;
    }

    private Path run(Path knowledge, Path events, String name, String... options) {
        Path out = folder.resolve(name);
        fovea(
                        List.of("run", "--template", ROOT.resolve("templates/cloud-motion.sptl")),
                        List.of("--knowledge", knowledge, "--events", events, "--measurement", "PVPowerProduced"),
                        List.of("--no-report", "--out", out),
                        List.of(options))
                .expect(0);
        return out;
    }

    private static JsonNode score(Path out, Path reference, String... options) throws IOException {
        return new ObjectMapper()
                .readTree(fovea("score", out, reference, "--json", List.of(options))
                        .expect(0)
                        .out());
    }

    private static void assertMotion(JsonNode scores) {
        assertThat(figure(scores, "/speedMetresPerSecond/offPercent")).isLessThan(25);
        assertThat(figure(scores, "/headingDegrees/offDegrees")).isLessThan(10);
    }

    private static void assertForecast(JsonNode scores) {
        assertThat(figure(scores, "/meanErrorPercent/gainPercent")).isPositive();
        assertThat(figure(scores, "/wrongCalls/gainPercent")).isPositive();
    }

    private static double figure(JsonNode scores, String path) {
        assertThat(scores.at(path).isNumber()).as("%s in %s", path, scores).isTrue();
        return scores.at(path).asDouble();
    }
}
