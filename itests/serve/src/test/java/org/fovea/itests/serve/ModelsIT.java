package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.serve.Fovea.fovea;
import static org.fovea.itests.serve.Server.ok;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ModelsIT {
    private static final Path EXAMPLE = Fovea.ROOT.resolve("docs/examples/models");

    private int next = 1;

    @Test
    void swapsOutliveAKillAndAReplayRepeatsThem(@TempDir Path work) throws Exception {
        try (Server server = new Server().start()) {
            Path home = server.home();
            ok(server.put("/api/knowledge/plant.ttl", "text/turtle", example("plant.ttl")));
            ok(server.put("/api/models/wear-1.json", "application/json", example("wear-1.json")));
            ok(server.put("/api/templates/scoring.sptl", "text/plain", example("scoring.sptl")));
            feed(server, 20);
            Files.writeString(home.resolve("models/wear.json"), example("wear-2.json"));
            server.await(
                    "the folder's file is taken",
                    () -> ok(server.get("/api/models")).contains("\"version\":2"));
            feed(server, 20);
            assertThat(fovea("model", "rollback", "wear", "--home", home)
                            .expect(0)
                            .out())
                    .contains("Version 1", "1970-01-01T00:00:41Z");
            feed(server, 20);

            server.kill();
            assertThat(fovea("model", "list", "--home", home).expect(0).out())
                    .containsPattern("wear +2 +linear +withdrawn");
            assertThat(fovea("model", "remove", "wear", "--home", home)
                            .expect(2)
                            .err())
                    .contains("no server is running");
            server.start();
            feed(server, 20);
            Path broken = Files.writeString(
                    work.resolve("broken.json"), example("wear-2.json").replace("2,", "3"));
            assertThat(fovea("model", "deploy", broken, "--home", home)
                            .expect(2)
                            .err())
                    .startsWith("broken.json:5:3: ");
            assertThat(fovea("model", "train", "--kind", "k-means", "--name", "modes", "--deploy", "--home", home)
                            .expect(0)
                            .out())
                    .contains("on 64 examples", "Version 1 of \"modes\" is active");

            List<String> live =
                    ok(server.get("/api/results?limit=1000")).lines().toList();
            assertThat(live).hasSize(80);
            for (int i = 0; i < live.size(); i++) {
                assertThat(live.get(i)).endsWith("{\"wear\":" + (i / 20 == 1 ? 2 : 1) + "}}}");
            }
            Path out = work.resolve("out");
            fovea(
                            "replay",
                            "--home",
                            home,
                            "--template",
                            EXAMPLE.resolve("scoring.sptl"),
                            "--until",
                            next,
                            "--out",
                            out)
                    .expect(0);
            assertThat(Files.readAllLines(out.resolve("results.jsonl"))).startsWith(live.toArray(String[]::new));
        }
    }

    private static String example(String name) throws IOException {
        return Files.readString(EXAMPLE.resolve(name));
    }

    private void feed(Server server, int events) throws Exception {
        String rows = IntStream.range(next, next + events)
                .mapToObj(time -> time + ",pump,Vibration," + time % 5)
                .collect(Collectors.joining("\n"));
        next += events;
        ok(server.post("/api/events", "text/csv", rows));
        ok(server.post("/api/watermark", "application/json", "{\"time\": " + next + "}"));
    }
}
