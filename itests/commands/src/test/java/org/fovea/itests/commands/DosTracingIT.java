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
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The scores of docs/dos-tracing.md. */
class DosTracingIT {
    private static final Path DATA = Path.of(System.getProperty("fovea.data"));
    private static final Path ABILENE = DATA.resolve("backbone-abilene");
    private static final List<String> MAPS = List.of("Geant2012", "Renater2010", "Uninett2010");

    @TempDir
    Path folder;

    @BeforeEach
    void needsTheData() {
        assumeTrue(Files.isDirectory(ABILENE), "skipped, since there is no data set at " + ABILENE);
    }

    @Test
    void allSurgesOfAbileneAreTracedFromItsFilesAsTheyAre() throws IOException {
        assertAllSurgesTraced(ABILENE.resolve("link_loads.csv"));
    }

    @Test
    @Tag("slow")
    void theyAreTracedWithoutWhatEntersAndLeavesTheNetworkToo() throws IOException {
        List<String> rows = Files.readAllLines(ABILENE.resolve("link_loads.csv"));
        int links = List.of(rows.get(0).split(",")).indexOf("in>ATLA-M5");
        assertAllSurgesTraced(Files.write(
                folder.resolve("loads.csv"),
                rows.stream()
                        .map(row -> String.join(",", List.of(row.split(",")).subList(0, links)))
                        .toList()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--together 2 --silent 1", "--unmarked --uneven --stagger 3"})
    void aFewAttacksOnEachMapAreTraced(String options) throws IOException {
        for (String map : MAPS) {
            JsonNode scores = simulate(map, 1, "--duration 12m --attacks 2 " + options);
            assertThat(scores.at("/traces/exact").asInt()).as("%s", scores).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource({
        "--together 1, 0.95",
        "--together 2, 0.95",
        "--together 2 --silent 2, 0.95",
        "--together 2 --unmarked --routing length, 0.95",
        "--together 1 --unmarked --uneven --stagger 3, 0.95",
        "--together 2 --unmarked --uneven --stagger 3, 0.85",
        "--together 2 --rate-spread 0 --wobble 0, 0.7"
    })
    void originsAreFoundOverManySeeds(String options, double least) throws IOException {
        for (String map : MAPS) {
            List<JsonNode> runs = new ArrayList<>();
            for (int seed = 101; seed <= 105; seed++) {
                runs.add(simulate(map, seed, "--duration 28m --attacks 6 " + options));
            }
            double right = sum(runs, "/origins/right");
            double precision = right / (right + sum(runs, "/origins/wrong"));
            double recall = right / (right + sum(runs, "/origins/missed"));
            String figures = String.format(
                    Locale.ROOT,
                    "%s %s: precision %.3f, recall %.3f, exact %.0f, missed %.0f, false %.0f, switches %.0f, delay %.0f s",
                    map,
                    options,
                    precision,
                    recall,
                    sum(runs, "/traces/exact"),
                    sum(runs, "/situations/missed"),
                    sum(runs, "/situations/false"),
                    sum(runs, "/situations/identitySwitches"),
                    sum(runs, "/delaySeconds/mean") / runs.size());
            System.out.println(figures);
            assertThat(Math.min(precision, recall)).as(figures).isGreaterThanOrEqualTo(least);
        }
    }

    private void assertAllSurgesTraced(Path loads) throws IOException {
        List<Object> network =
                List.of("--knowledge", ABILENE.resolve("nodes.csv"), "--knowledge", ABILENE.resolve("links.csv"));
        JsonNode scores = runAndScore(
                "dos-link-load", List.of(network, List.of("--events", loads)), ABILENE.resolve("reference_surges.csv"));
        assertThat(scores.at("/traces/exact").asInt())
                .as("%s", scores.get("notes"))
                .isEqualTo(14);
    }

    private JsonNode simulate(String map, int seed, String options) throws IOException {
        Path input = folder.resolve("input");
        List<String> words =
                List.of(("--attack-duration 3m --entry-points 3 --seed " + seed + " " + options).split(" "));
        fovea("simulate", "dos", "--map", DATA.resolve("topologies/" + map), words, "--out", input)
                .expect(0);
        return runAndScore(
                "dos-tracing",
                List.of(
                        List.of("--knowledge", input.resolve("knowledge.ttl")),
                        List.of("--events", input.resolve("events.csv"))),
                input);
    }

    private JsonNode runAndScore(String template, List<List<Object>> inputs, Path reference) throws IOException {
        Path out = folder.resolve("out");
        List<Object> files = inputs.stream().flatMap(List::stream).toList();
        fovea("run", "--template", ROOT.resolve("templates/" + template + ".sptl"), files, "--no-report", "--out", out)
                .expect(0);
        return new ObjectMapper()
                .readTree(fovea("score", out, reference, "--json").expect(0).out());
    }

    private static double sum(List<JsonNode> runs, String figure) {
        return runs.stream().mapToDouble(run -> run.at(figure).asDouble()).sum();
    }
}
