package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.ROOT;
import static org.fovea.itests.commands.Fovea.fovea;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealPlantIT {
    private static final Path PLANT = Path.of(System.getProperty("fovea.data"), "solar-plant-2");

    @TempDir
    Path folder;

    @Test
    void theShadowsOfARealHourAreFollowedAlikeOnBothEngines() throws IOException {
        assumeTrue(Files.isDirectory(PLANT), "skipped, since there is no data set at " + PLANT);
        Path hour = PLANT.resolve("hour_a.csv");
        Path firstMinute = Files.write(
                folder.resolve("minute.csv"), Files.readAllLines(hour).subList(0, 7));
        Path kernel = run(hour, "auto");

        assertThat(Logs.lines(kernel.resolve("results.jsonl")).stream()
                        .filter(result -> result.get("type").asText().equals("interim"))
                        .map(result -> result.get("situation"))
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(3);
        JsonNode summary = Logs.summary(kernel);
        assertThat(summary.get("rulesPerEngine").fieldNames()).toIterable().containsExactly("kernel");
        assertThat(summary.get("compilations"))
                .isEqualTo(Logs.summary(run(firstMinute, "auto")).get("compilations"));
        Logs.assertSameBytes(run(hour, "drools"), kernel);
    }

    private Path run(Path events, String engine) {
        Path out = folder.resolve(engine + "-" + events.getFileName());
        List<Object> inputs = List.of(
                "--template",
                ROOT.resolve("templates/cloud-motion.sptl"),
                "--knowledge",
                PLANT.resolve("knowledge.ttl"),
                "--events",
                events);
        fovea("run", inputs, "--measurement", "PVPowerProduced", "--engine", engine, "--out", out)
                .expect(0);
        return out;
    }
}
