package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.fovea;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecommendIT {
    @Test
    void theDemoRecommendsGoodFilmsThatTheUserHasNotRatedUnderTheirTitles(@TempDir Path out) throws IOException {
        assertThat(fovea("demo", "recommend", "--out", out).expect(0).out().strip())
                .endsWith("report.html");

        List<JsonNode> truth = Logs.lines(out.resolve("input/truth.jsonl"));
        List<String> films = Files.readAllLines(out.resolve("input/movies.dat"));
        Map<String, Long> firstRated = new HashMap<>();
        for (String line : Files.readAllLines(out.resolve("input/ratings.dat"))) {
            String[] cells = line.split("::", -1);
            firstRated.putIfAbsent(cells[0] + " " + cells[1], Long.valueOf(cells[3]));
        }
        List<JsonNode> advice = Logs.lines(out.resolve("matches.jsonl"));

        assertThat(advice).hasSize(40 * 3 * 3).allSatisfy(line -> {
            int film = line.at("/fields/item").asInt();
            assertThat(films.get(film - 1))
                    .startsWith(film + "::" + line.at("/fields/title").asText() + "::");
            assertThat(firstRated.getOrDefault(line.at("/fields/user").asText() + " " + film, Long.MAX_VALUE))
                    .isGreaterThanOrEqualTo(line.get("time").asLong());
        });
        // Qualities are spread evenly from 1.5 to 4.5.
        assertThat(advice.stream()
                        .mapToDouble(line -> truth.get(line.at("/fields/item").asInt())
                                .get("quality")
                                .asDouble())
                        .average()
                        .orElseThrow())
                .isGreaterThan(3.7);
    }

    @Test
    void ratingsInAnyTableAreKnownByTheirColumns(@TempDir Path folder) throws IOException {
        Path ratings = Files.writeString(
                folder.resolve("export.csv"),
                "timestamp;Rating;MovieID;user_id;note\n100;4,5;1;1;a\n101;3;2;1;b\n102;4;1;2;c\n");
        Path films = Files.writeString(folder.resolve("movies.csv"), "movieId,title\n1,A\n2,\"B, The\"\n");

        fovea(
                        List.of("run", "--pipeline", Fovea.HOME.resolve("templates/pipelines/recommend.yaml")),
                        List.of("--table", films, "--events", ratings, "--out", folder.resolve("out"), "--no-report"))
                .expect(0);

        assertThat(Logs.lines(folder.resolve("out/matches.jsonl")))
                .map(line -> line.get("node") + " " + line.at("/fields/title") + " " + line.get("value"))
                .containsExactly("\"2\" \"B, The\" 2.5");
    }
}
