package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.HOME;
import static org.fovea.itests.commands.Fovea.fovea;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** EML patterns on O&amp;M observations raise the indications, and a template follows the waves. */
class FloodIT {
    @TempDir
    Path out;

    @Test
    void bothWavesAreFollowedToTheMouthAndDriftwoodIsDismissed() throws IOException {
        assertThat(fovea("demo", "flood", "--out", out).expect(0).out()).contains("2 final, 1 false", "34 rise");

        List<JsonNode> waves = Logs.lines(out.resolve("results.jsonl")).stream()
                .filter(result -> result.get("type").asText().equals("final"))
                .map(result -> result.get("values"))
                .toList();
        assertThat(waves)
                .extracting(wave ->
                        wave.at("/path/0").asText() + " " + wave.get("path").size())
                .containsExactly("river:main_1 18", "river:side_1 15");
        assertThat(waves)
                .allSatisfy(wave -> assertThat(wave.get("speed").asDouble()).isBetween(5.8, 6.2));

        Path input = out.resolve("input");
        Path drools = out.resolve("drools");
        fovea(
                        "run",
                        List.of("--eml", input.resolve("crossings.xml"), "--engine", "drools"),
                        List.of("--template", HOME.resolve("templates/flood-wave.sptl")),
                        List.of("--knowledge", input.resolve("gauges.ttl")),
                        List.of("--events", input.resolve("observations.xml"), "--out", drools))
                .expect(0);
        Logs.assertSameBytes(drools, out);
        assertThat(drools.resolve("matches.jsonl")).hasSameBinaryContentAs(out.resolve("matches.jsonl"));
    }
}
