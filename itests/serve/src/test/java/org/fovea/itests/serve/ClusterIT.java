package org.fovea.itests.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The evaluation cases on real Karaf processes with a separate broker. */
class ClusterIT {
    private static final Path CASES = Fovea.ROOT.resolve("itests/cases");
    private static final List<String> LOGS =
            List.of("results.jsonl", "indications.jsonl", "registrations.jsonl", "releases.jsonl");
    private static final List<String> NAMES = List.of(
            "1-single-cloud", "2-failing-panels", "3-wide-cloud", "4-crossing-clouds", "5-dos-attack", "6-busy-sky");

    @TempDir
    private Path folder;

    /** What happens between two messages. */
    private interface Fault {
        void strike() throws Exception;
    }

    @Test
    void aLiveCaseSurvivesAKilledWorkerAndAKilledCoordinator() throws Exception {
        try (LocalCluster cluster =
                new LocalCluster(folder, "--indication-nodes", 1, "--standbys", 1, "--no-restart")) {
            Path alone = replay("6-busy-sky");
            cluster.ready();
            feed(cluster, "6-busy-sky", List.of(() -> cluster.kill("worker-1"), () -> cluster.kill("coordinator")));
            requireLiveLogs(cluster, alone);
            assertThat(cluster.nodes().get("standby-1").get(2)).isIn("starting", "ready");
            requireSameLogs(replay("6-busy-sky", "--cluster", cluster.home()), alone);
            cluster.down();
        }
    }

    @Test
    @Tag("slow")
    void everyCaseReplaysAlikeAlsoWhileNodesAreKilled() throws Exception {
        try (LocalCluster cluster = new LocalCluster(folder).ready()) {
            Iterator<String> victims = List.of(
                            "worker-1", "indication-1", "broker", "worker-2", "indication-2", "broker")
                    .iterator();
            for (String name : NAMES) {
                Path alone = replay(name);
                requireSameLogs(replay(name, "--cluster", cluster.home()), alone);
                Path out = Files.createTempDirectory(folder, name);
                Process run = Fovea.command(Fovea.DISTRIBUTION, arguments(name, out, "--cluster", cluster.home()))
                        .inheritIO()
                        .start();
                try {
                    Await.until("the replay has begun", () -> Files.exists(out.resolve("results.jsonl")));
                    String victim = victims.next();
                    String pid = cluster.nodes().get(victim).get(1);
                    cluster.kill(victim);
                    assertThat(run.waitFor()).isZero();
                    Await.until(victim + " is back", () -> {
                        List<String> row = cluster.nodes().get(victim);
                        return !row.get(1).equals(pid) && row.get(2).equals("ready");
                    });
                } finally {
                    run.destroyForcibly();
                }
                requireSameLogs(out, alone);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1-single-cloud",
                "2-failing-panels",
                "3-wide-cloud",
                "4-crossing-clouds",
                "5-dos-attack",
                "6-busy-sky"
            })
    @Tag("slow")
    void everyLiveCaseSurvivesEveryFault(String name) throws Exception {
        try (LocalCluster cluster = new LocalCluster(folder, "--workers", 1, "--standbys", 1, "--no-restart").ready()) {
            feed(
                    cluster,
                    name,
                    List.of(
                            () -> {
                                cluster.kill("worker-1");
                                cluster.command("add", "worker");
                            },
                            () -> cluster.kill("coordinator"),
                            () -> restart(cluster, "broker"),
                            () -> restart(cluster, "indication-1")));
            requireLiveLogs(cluster, replay(name));
        }
    }

    @Test
    @Tag("slow")
    void eachRoleDoesItsJobOnANodeOfItsOwn() throws Exception {
        try (LocalCluster cluster = new LocalCluster(
                        folder, "--separate", "--coordinators", 2, "--workers", 1, "--indication-nodes", 1)
                .ready()) {
            feed(cluster, "6-busy-sky", List.of(() -> cluster.kill("results"), () -> cluster.kill("coordinator-1")));
            requireLiveLogs(cluster, replay("6-busy-sky"));
            cluster.down();
        }
    }

    /** The recipe of docs/cluster.md, on loopback. */
    @Test
    @Tag("slow")
    void nodesThatAreSetUpByHandWorkOverTls() throws Exception {
        Path store = folder.resolve("broker.p12");
        Path certificate = folder.resolve("broker.pem");
        keytool(store, "-genkeypair", "-keyalg", "EC", "-dname", "CN=broker", "-ext", "san=dns:localhost");
        keytool(store, "-exportcert", "-rfc", "-file", certificate.toString());
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String shared =
                "url = ssl://localhost:" + port + "\npassword = sixteen characters\ntls.trust = " + certificate + "\n";
        List<Process> nodes = new ArrayList<>();
        try {
            nodes.add(serve("node", shared + "roles = indication, focus\npartition = 1"));
            nodes.add(serve("broker", shared + "roles = broker\ntls.password = changeit\ntls.keystore = " + store));
            Await.until(
                    "the node is ready",
                    () -> Files.readString(folder.resolve("node.out")).contains("Fovea is ready"));
            requireSameLogs(replay("5-dos-attack", "--cluster", folder.resolve("node")), replay("5-dos-attack"));
        } finally {
            nodes.forEach(node -> node.destroyForcibly().onExit().join());
        }
    }

    private static void keytool(Path store, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
        command.addAll(List.of(arguments));
        command.addAll(List.of("-keystore", store.toString(), "-storepass", "changeit", "-alias", "broker"));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    }

    private Process serve(String name, String settings) throws IOException {
        Path home = folder.resolve(name);
        Files.writeString(
                Files.createDirectories(home.resolve("etc")).resolve("org.fovea.cluster.cfg"),
                settings + "\nname = " + name);
        return Fovea.command(Fovea.DISTRIBUTION, "serve", "--home", home)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".out").toFile())
                .start();
    }

    private static void restart(LocalCluster cluster, String node) throws Exception {
        cluster.kill(node);
        Await.until(node + " has ended", () -> cluster.nodes().get(node).get(2).equals("stopped"));
        cluster.command("start", node);
    }

    private static Path template(String name) {
        return Fovea.ROOT.resolve(
                name.contains("dos") ? "templates/dos-tracing.sptl" : "templates/cloud-tracking.sptl");
    }

    private static Object[] arguments(String name, Path out, Object... more) {
        List<Object> words = new ArrayList<>(List.of("run", "--no-report", "--out", out, "--template", template(name)));
        words.addAll(List.of(
                "--knowledge",
                CASES.resolve(name + "/knowledge.ttl"),
                "--events",
                CASES.resolve(name + "/events.csv")));
        words.addAll(name.contains("dos") ? List.of() : List.of("--measurement", "PVPowerProduced"));
        words.addAll(List.of(more));
        return words.toArray();
    }

    private Path replay(String name, Object... more) throws Exception {
        Path out = Files.createTempDirectory(folder, name);
        String printed = Fovea.fovea(arguments(name, out, more)).expect(0).out();
        assertThat(printed.contains("Cluster traffic for iterations")).isEqualTo(more.length > 0);
        return out;
    }

    private static void requireSameLogs(Path out, Path alone) {
        LOGS.forEach(log -> assertThat(out.resolve(log)).hasSameBinaryContentAs(alone.resolve(log)));
    }

    /** A server lacks the lines that the end of a replay adds: those of partial frames, and the unfinished endings. */
    private static void requireLiveLogs(LocalCluster cluster, Path alone) throws Exception {
        List<String> results = Files.readAllLines(alone.resolve("results.jsonl")).stream()
                .takeWhile(line -> !line.contains("\"partial\":true") && !line.contains("\"type\":\"unfinished\""))
                .toList();
        Path out = cluster.home().resolve("out");
        List<String> indications = Files.readAllLines(alone.resolve("indications.jsonl"));
        Await.until(
                "the files are written",
                () -> Files.readAllLines(out.resolve("results.jsonl")).size() >= results.size()
                        && Files.readAllLines(out.resolve("indications.jsonl")).size() >= indications.size());
        assertThat(Files.readAllLines(out.resolve("results.jsonl"))).isEqualTo(results);
        assertThat(Files.readAllLines(out.resolve("indications.jsonl"))).isEqualTo(indications);
        assertThat(Files.readString(alone.resolve("registrations.jsonl")))
                .startsWith(Files.readString(out.resolve("registrations.jsonl")));
        assertThat(Files.readString(alone.resolve("releases.jsonl")))
                .startsWith(Files.readString(out.resolve("releases.jsonl")));
    }

    /** Each fault strikes right after a message, while its work is under way. */
    private static void feed(LocalCluster cluster, String name, List<Fault> faults) throws Exception {
        Map<String, List<String>> nodes = cluster.nodes();
        UnaryOperator<String> address =
                role -> nodes.getOrDefault(role, nodes.get("coordinator")).get(3);
        cluster.send(
                address.apply("knowledge"),
                "PUT",
                "/api/knowledge/field.ttl",
                "text/turtle",
                Files.readString(CASES.resolve(name + "/knowledge.ttl")),
                "k");
        cluster.send(
                address.apply("templates"),
                "PUT",
                "/api/templates/case.sptl",
                "text/plain",
                Files.readString(template(name)),
                "t");
        List<String> rows = rows(name);
        int messages = faults.size() + 1;
        for (int i = 0; i < messages; i++) {
            String body = String.join("\n", rows.subList(i * rows.size() / messages, (i + 1) * rows.size() / messages));
            cluster.send(address.apply("event-streams"), "POST", "/api/events", "text/csv", body, "message-" + i);
            if (i < faults.size()) {
                faults.get(i).strike();
            }
        }
        String last = rows.get(rows.size() - 1);
        BigDecimal end = new BigDecimal(last.substring(0, last.indexOf(','))).add(new BigDecimal("0.001"));
        cluster.send(
                address.apply("event-streams"),
                "POST",
                "/api/watermark",
                "application/json",
                "{\"time\": " + end + "}",
                "w");
    }

    /** As long CSV. */
    private static List<String> rows(String name) throws IOException {
        List<String> lines = Files.readAllLines(CASES.resolve(name + "/events.csv"));
        List<String> header = List.of(lines.get(0).split(","));
        if (header.contains("measurement")) {
            return lines.subList(1, lines.size());
        }
        return lines.stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .flatMap(cells -> IntStream.range(1, cells.length)
                        .filter(column -> !cells[column].isEmpty())
                        .mapToObj(column ->
                                String.join(",", cells[0], header.get(column), "PVPowerProduced", cells[column])))
                .toList();
    }
}
