package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.serve.Server.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Flink's processes and a broker apart from Fovea's, and what may befall them. */
@Tag("slow")
class FlinkClusterIT {
    private static final BusySky SKY = new BusySky();

    @TempDir
    static Path shared;

    private static FlinkCluster cluster;

    @TempDir
    Path work;

    @BeforeAll
    static void start() throws Exception {
        cluster = new FlinkCluster(shared);
        cluster.start();
    }

    @AfterAll
    static void stop() throws Exception {
        cluster.close();
    }

    static List<String> cases() {
        return Stream.of(Flink.CASES.toFile().list()).sorted().toList();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachCaseGivesTheLogsOfOneProcessInTheMiniClusterAndOnTheCluster(String name) throws Exception {
        int topics = cluster.topics().length;
        int jobs = cluster.get("/jobs").path("jobs").size();
        Flink.run(name, work.resolve("here"), List.of()).expect(0);

        Flink.run(name, work.resolve("mini"), Flink.options(work, Flink.settings()))
                .expect(0);
        Flink.run(name, work.resolve("apart"), Flink.options(work, cluster.settings()))
                .expect(0);

        Flink.requireSameLogs(work.resolve("mini"), work.resolve("here"));
        Flink.requireSameLogs(work.resolve("apart"), work.resolve("here"));
        assertThat(cluster.get("/jobs").path("jobs")).hasSize(jobs + 1);
        Await.until("nothing is left", () -> cluster.jobs().isEmpty() && cluster.topics().length <= topics);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            password = wrong      | refuses: User name [fovea] or password is invalid
            tls.truststore =      | it cannot be reached: unable to find valid certification path
            """)
    void aWrongSettingIsNamedAndNoSecretIs(String setting, String message) throws Exception {
        List<Object> options = Flink.options(work, cluster.settings(setting));

        String complaint = Flink.run("1-single-cloud", work.resolve("out"), options)
                .expect(1)
                .err();

        assertThat(complaint)
                .contains(message)
                .doesNotContain(FlinkCluster.STORE_PASSWORD)
                .hasLineCount(1);
    }

    @Test
    void aJobThatLacksSlotsIsGivenUpAndCancelled() throws Exception {
        List<Object> options = new ArrayList<>(Flink.options(work, cluster.settings("timeout = 20s")));
        options.set(options.indexOf(2), 3);

        String complaint = Flink.run("1-single-cloud", work.resolve("out"), options)
                .expect(1)
                .err();

        assertThat(complaint).contains("it has not answered for 20 s", "it needs 3 slots, and the cluster has 2");
        Await.until("the job is cancelled", () -> cluster.jobs().isEmpty());
    }

    @Test
    void aServerLosesAndDoublesNothingWhenATaskManagerIsKilledAndTheBrokerRestarts() throws Exception {
        List<String> messages = SKY.messages(1);
        int quarter = messages.size() / 4;
        try (Server server = new Server()) {
            server.configure("org.fovea.live", "engine = flink", "hang.limit = 3s", "idle = 1d", "patience = 3m")
                    .configure("org.fovea.flink", cluster.settings("checkpoint.interval = 2s"))
                    .start();
            SKY.deploy(server);
            feed(server, messages.subList(0, quarter));
            String job = "/jobs/" + cluster.jobs().get(0);
            long before = cluster.get(job + "/checkpoints").at("/counts/total").asLong();
            Await.until("a checkpoint holds those events", () -> completed(job) > before + 1);
            feed(server, messages.subList(quarter, 2 * quarter));

            cluster.killTaskManager();
            cluster.addTaskManager();
            feed(server, messages.subList(2 * quarter, 3 * quarter));
            cluster.stopBroker();
            ok(server.post("/api/events", "text/csv", messages.get(3 * quarter)));
            cluster.startBroker();
            feed(server, messages.subList(3 * quarter + 1, messages.size()));

            assertThat(ok(server.get("/api/results?limit=10000"))).isEqualTo(SKY.replayed(work));
            assertThat(ok(server.get("/api/indications?limit=10000")))
                    .isEqualTo(Files.readString(work.resolve("indications.jsonl")));
            JsonNode checkpoints = cluster.get(job + "/checkpoints");
            assertThat(checkpoints.at("/latest/restored/id").asLong()).isGreaterThan(before + 1);
            assertThat(cluster.jobs()).containsExactly(job.substring("/jobs/".length()));
            assertThat(server.log())
                    .contains("has started again at step")
                    .doesNotContain("at step 0 ", "hangs", "will start again");
            assertThat(server.log() + cluster.logs() + shown(job))
                    .doesNotContain(FlinkCluster.BROKER_PASSWORD, FlinkCluster.STORE_PASSWORD);

            List<ProcessHandle> drivers = server.process().children().toList();
            server.kill();
            Await.until(
                    "its job is cancelled",
                    () -> cluster.get(job).path("state").asText().equals("CANCELED"));
            awaitEnd(drivers);
        }
    }

    @Test
    void aServerOnTheMiniClusterDoesAsAnyOtherThroughKillsRedeploymentsAndNewKnowledge() throws Exception {
        String expected;
        try (Server server = new Server()) {
            expected = eventfulLife(server.configure("org.fovea.live", "idle = 1d"), () -> {});
        }
        try (Server server = new Server()) {
            server.configure("org.fovea.live", "engine = flink", "idle = 1d", "patience = 3m")
                    .configure("org.fovea.flink", Flink.settings());
            List<ProcessHandle> drivers = new ArrayList<>();

            String output =
                    eventfulLife(server, () -> server.process().children().forEach(drivers::add));

            assertThat(output).contains("\"template\":\"watcher\"").isEqualTo(expected);
            assertThat(drivers).hasSize(2);
            awaitEnd(drivers);
        }
    }

    private static void awaitEnd(List<ProcessHandle> drivers) throws Exception {
        Await.until("no driver outlives its server", () -> drivers.stream().allMatch(FlinkClusterIT::hasEnded));
    }

    /** An orphan stays in the table of processes where nothing reaps it, but has no command then. */
    private static boolean hasEnded(ProcessHandle process) {
        return !process.isAlive() || process.info().command().isEmpty();
    }

    private static String eventfulLife(Server server, Runnable beforeEachEnd) throws Exception {
        List<String> messages = SKY.messages(5);
        int fifth = messages.size() / 5;
        String clouds = Files.readString(Fovea.ROOT.resolve("templates/cloud-tracking.sptl"));
        SKY.deploy(server.start());
        ok(server.put("/api/templates/watcher.sptl", "text/plain", WATCHER));
        feed(server, messages.subList(0, fifth));
        ok(server.put("/api/templates/clouds.sptl", "text/plain", clouds + "// Edited.\n"));
        feed(server, messages.subList(fifth, 2 * fifth));
        beforeEachEnd.run();
        server.restart();
        feed(server, messages.subList(2 * fifth, 3 * fifth));
        ok(server.put("/api/knowledge/more", "text/turtle", "<urn:example:a> <urn:example:b> 1 ."));
        feed(server, messages.subList(3 * fifth, messages.size()));
        String output = ok(server.get("/api/results?limit=10000")) + ok(server.get("/api/indications?limit=10000"));
        beforeEachEnd.run();
        assertThat(server.stop()).isZero();
        assertThat(server.log()).doesNotContain("will start again");
        return output;
    }

    /** Returns once they are processed. */
    private static void feed(Server server, List<String> messages) throws Exception {
        for (String message : messages) {
            ok(server.post("/api/events", "text/csv", message));
        }
        String time = messages.get(messages.size() - 1).replaceFirst("(?s).*\n(\\d+),.*", "$1");
        ok(server.post("/api/watermark", "application/json", "{\"time\": " + time + ".001}"));
    }

    private static long completed(String job) throws Exception {
        return cluster.get(job + "/checkpoints").at("/latest/completed/id").asLong();
    }

    /** What Flink's pages are made of. */
    private static String shown(String job) throws Exception {
        StringBuilder text = new StringBuilder();
        for (String page :
                List.of("", "/config", "/jobmanager/config", "/plan", "/exceptions", "/checkpoints/config")) {
            text.append(cluster.get(job + page));
        }
        return text.toString();
    }

    private static final String WATCHER = """
            name "watcher";
            watch template "cloud-tracking" as clouds;
            PossibleSituationIndication {
              $$indicationNodes from sparql "?VALUE <urn:fovea:model#providesMeasurement> ?any";
              IndicationStreamProcessingBuilder {
                rule [DROOLS_TEMPLATE]
                  when $result : MeasurementEvent(fields["type"] == "interim") from entry-point "$${{clouds}}"
                  then publishIndication($result.getFields().get("nodes")); end
                [/DROOLS_TEMPLATE] publishes indications;
              }
            }
            FocusedProcessingInitialization {
              duplicationThreshold 20s;
              potentialLockedArea $$indicatedNodes;
              potentialFocusArea $$indicatedNodes;
              initialTimeFrame startsAt $$indicatedTime withDurationOf 60s;
            }
            FocusedSituationProcessing {
              IterationStreamProcessingBuilder {}
              terminate if [MVEL] true [/MVEL] with result $$endTime;
              nextLockedArea $$lockedArea;
              nextFocusArea $$focusArea;
              nextIterationTimeFrame startsAt $$endTime withDurationOf 60s;
            }
            """;
}
