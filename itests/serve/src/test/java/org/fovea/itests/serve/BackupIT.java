package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.serve.Fovea.fovea;
import static org.fovea.itests.serve.Server.ok;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Backup, restore and the replay of history, on a server that is in the middle of a situation and of an application's
 * silence interval, and whose knowledge has changed. */
class BackupIT {
    private static final Path EXAMPLE = Fovea.ROOT.resolve("docs/examples/reference");
    private static final Path TEMPLATE = EXAMPLE.resolve("pressure-loss.sptl");
    private static final int BACKUP_TIME = 90;

    private static final String APPLICATION = """
            application: calls
            events:
              Call: {attributes: {caller: string}}
            infrastructure:
              called: {on: Call, emit: LogEntry, with: {text: "{caller} called"}, silence: 100s}
              ended: {on: FinalResult, emit: LogEntry, with: {text: "{template} ended"}}
            """;

    @TempDir
    static Path work;

    private static Server server;
    private static Path backup;
    private static String results;
    private static String responses;

    @BeforeAll
    static void feedWithABackupHalfway() throws Exception {
        server = new Server().start();
        ok(server.put("/api/knowledge/pipes", "text/turtle", Files.readString(EXAMPLE.resolve("knowledge.ttl"))));
        ok(server.put("/api/templates/bursts", "text/plain", Files.readString(TEMPLATE)));
        Files.writeString(
                Files.createDirectories(server.home().resolve("applications")).resolve("calls.yaml"), APPLICATION);
        server.await(
                "the application runs",
                () -> server.get("/api/applications").body().contains("\"active\""));
        send(server, true);
        // Between two iterations, so that neither version alone gives the results.
        ok(server.post("/api/watermark", "application/json", "{\"time\": 80}"));
        String lowered = Files.readString(EXAMPLE.resolve("knowledge.ttl"))
                .replace("4.0 ; water:pipe water:g3", "1.0 ; water:pipe water:g3");
        ok(server.put("/api/knowledge/pipes", "text/turtle", lowered));
        backup = work.resolve("backup.zip");
        fovea("backup", "--home", server.home(), "--out", backup).expect(0);
        results = finish(server);
        assertThat(results).contains("\"final\"");
        responses = ok(server.get("/api/responses"));
        assertThat(responses)
                .contains("001 called", "003 called", "pressure-loss ended")
                .doesNotContain("002 called");
    }

    @AfterAll
    static void close() {
        server.close();
    }

    @Test
    void aRestoredHomeCarriesOnToTheSameResultsAndStopsCleanly() throws Exception {
        try (Server restored = new Server()) {
            fovea("restore", backup, "--home", restored.home()).expect(0);
            restored.start();

            assertThat(restored.token()).isEqualTo(server.token());
            assertThat(finish(restored)).isEqualTo(results);
            assertThat(ok(restored.get("/api/responses"))).isEqualTo(responses);
            assertThat(restored.home().resolve("applications/calls.yaml")).hasContent(APPLICATION);
            assertThat(restored.stop()).isZero();
            assertThat(restored.output()).endsWith("Fovea has stopped.\n");
            assertThat(restored.home().resolve("endpoints.json")).doesNotExist();
            assertThat(restored.log()).doesNotContain("| ERROR |");
        }
    }

    @Test
    void aRunningServerIsNotOverwritten() throws Exception {
        assertThat(fovea("restore", backup, "--home", server.home()).expect(2).err())
                .contains("this folder is not empty");
    }

    @Test
    void theHistoryReplaysToTheResultsOfTheServer() throws Exception {
        Path out = work.resolve("replayed");

        String said = fovea(
                        "replay",
                        "--home",
                        server.home(),
                        "--template",
                        TEMPLATE,
                        "--out",
                        out,
                        "--set",
                        "quorum=2",
                        "--application",
                        server.home().resolve("applications/calls.yaml"))
                .expect(0)
                .out();

        assertThat(said).contains("not those that operators made or changed");

        assertThat(out.resolve("results.jsonl")).hasContent(results);
        assertThat(out.resolve("responses.jsonl")).hasContent(responses);
        assertThat(results).contains("\"low\":[\"water:g1\",\"water:g2\"]", "\"low\":[\"water:g1\",\"water:g3\"]");
    }

    @Test
    void aSpanOfHistoryIsExportedWithTheKnowledge() throws Exception {
        Path out = work.resolve("history");

        fovea("history", "--home", server.home(), "--to", "1970-01-01T00:01:30Z", "--out", out)
                .expect(0);

        assertThat(Files.readAllLines(out.resolve("events.jsonl")))
                .hasSize(rows(true).size() + 1);
        assertThat(out.resolve("knowledge/pipes.ttl")).hasSameBinaryContentAs(EXAMPLE.resolve("knowledge.ttl"));
        assertThat(out.resolve("options.txt"))
                .hasContent(
                        "--knowledge \"knowledge/pipes.ttl\"\n--knowledge-at 1970-01-01T00:01:20Z \"change-1/pipes.ttl\"");
        fovea("test", out, "--template", TEMPLATE, "--record").expect(0);
    }

    private static String finish(Server target) throws Exception {
        send(target, false);
        ok(target.post("/api/watermark", "application/json", "{\"time\": 1000}"));
        return ok(target.get("/api/results"));
    }

    private static void send(Server target, boolean early) throws Exception {
        String calls = early ? "\n10,Call,001" : "\n100,Call,002\n120,Call,003";
        ok(target.post("/api/events", "text/csv", String.join("\n", rows(early)) + "\ntime,type,caller" + calls));
    }

    private static List<String> rows(boolean early) throws Exception {
        return Files.readAllLines(EXAMPLE.resolve("events.csv")).stream()
                .skip(1)
                .filter(row -> Integer.parseInt(row.replaceFirst(",.*", "")) < BACKUP_TIME == early)
                .toList();
    }
}
