package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.serve.Fovea.fovea;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.jena.fuseki.auth.Auth;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.update.UpdateAction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The distribution against a real Fuseki that wants a password. */
class FusekiIT {
    private static final Path CASE = Fovea.ROOT.resolve("itests/cases/1-single-cloud");
    private static final Path TEMPLATE = Fovea.ROOT.resolve("templates/cloud-tracking.sptl");
    private static final String PASSWORD = "s3cret";

    private final DatasetGraph data =
            RDFParser.source(CASE.resolve("knowledge.ttl")).toDatasetGraph();

    @TempDir
    Path folder;

    private FusekiServer fuseki;
    private String url;

    @BeforeEach
    void startFuseki() throws IOException {
        fuseki = FusekiServer.create()
                .loopback(true)
                .port(0)
                .passwordFile(Files.writeString(folder.resolve("passwords"), "ann: " + PASSWORD)
                        .toString())
                .serverAuthPolicy(Auth.policyAllowSpecific("ann"))
                .add("/field", data)
                .start();
        url = "http://localhost:" + fuseki.getHttpPort() + "/field";
    }

    @AfterEach
    void stopFuseki() {
        fuseki.stop();
    }

    @Test
    void aRunFindsWhatItFindsWithTheFile() throws Exception {
        Path fromServer = run(url.replace("//", "//ann:" + PASSWORD + "@") + "?pageSize=100", "server");

        assertThat(fromServer.resolve("results.jsonl"))
                .isNotEmptyFile()
                .hasSameBinaryContentAs(
                        run(CASE.resolve("knowledge.ttl"), "file").resolve("results.jsonl"));
        assertThat(fromServer.resolve("summary.json")).content().contains(url).doesNotContain(PASSWORD);
    }

    @Test
    void checkSaysThatALoginIsMissing() throws Exception {
        assertThat(fovea("check", TEMPLATE, "--knowledge", url).expect(2).err())
                .startsWith(url + ": the server answered 401 Unauthorized: it wants a login");
    }

    @Test
    @Tag("slow")
    void aServerFollowsFusekiThroughARefreshAndDoesWithoutItAcrossARestart() throws Exception {
        try (Server server = new Server()) {
            server.configure(
                            "org.fovea.fuseki-field",
                            "url = " + url,
                            "user = ann",
                            "password = " + PASSWORD,
                            "interval = 1s",
                            "retries = 0")
                    .start();
            awaitHealth(server, "fuseki-field.ttl is in step with " + url);

            server.shell("bundle:refresh org.fovea.knowledge-base");
            data.executeWrite(() -> UpdateAction.parseExecute("INSERT DATA { <urn:a> <urn:note> 'cleaned' }", data));
            awaitHealth(server, "is in step");
            server.await("the change arrives", () -> notes(server).contains("CLEANED"));

            fuseki.stop();
            awaitHealth(server, "working with the stored copy");
            awaitHealth(server.restart(), "working with the stored copy");

            assertThat(notes(server)).contains("CLEANED");
            assertThat(Server.ok(server.put("/api/templates/clouds", "text/plain", Files.readString(TEMPLATE))))
                    .containsIgnoringCase("active");
            assertThat(server.log() + server.output() + server.get("/health").body())
                    .doesNotContain(PASSWORD);
        }
    }

    private Path run(Object knowledge, String name) throws Exception {
        Path out = folder.resolve(name);
        fovea(
                        "run",
                        "--template=" + TEMPLATE,
                        "--knowledge=" + knowledge,
                        "--events=" + CASE.resolve("events.csv"),
                        "--measurement=PVPowerProduced",
                        "--out=" + out)
                .expect(0);
        return out;
    }

    private static String notes(Server server) throws Exception {
        return server.shell("fovea:sparql '?s <urn:note> ?note BIND(UCASE(?note) AS ?VALUE)'");
    }

    private static void awaitHealth(Server server, String text) throws Exception {
        server.await("health says " + text, () -> server.get("/health").body().contains(text));
    }
}
