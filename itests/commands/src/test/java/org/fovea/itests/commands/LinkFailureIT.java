package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.ROOT;
import static org.fovea.itests.commands.Fovea.fovea;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** link-failure.sptl with its defaults: on made-up cases, on simulations and on real recordings. */
class LinkFailureIT {
    private static final Path DATA = Path.of(System.getProperty("fovea.data"));
    private static final List<String> MAPS = List.of("Geant2012", "Renater2010", "Uninett2010");
    private static final String DETOUR = " via [A/C, B/C, C/A, C/B] with 12 alarms";

    @TempDir
    Path folder;

    static Stream<Arguments> failures() {
        return Stream.of(
                arguments(
                        "the end that was shut is the cause, though the other reports first",
                        lab().reroutes(300)
                                .states("A/B", "interface", "0 up, 302 down")
                                .states("B/A", "interface", "0 UP, 340 admin-down"),
                        List.of("B/A" + DETOUR)),
                arguments(
                        "a far end that reports minutes late starts nothing",
                        lab().reroutes(300)
                                .states("A/B", "interface", "0 up, 302 down")
                                .states("B/A", "interface", "0 up, 700 down"),
                        List.of("A/B" + DETOUR)),
                arguments(
                        "BFD alone shows a failure, and repeated states are one",
                        lab().reroutes(300).states("B/A", "bfd", "0 up, 200 up, 301 down, 500 down, 800 down"),
                        List.of("B/A" + DETOUR)),
                arguments("counters alone show a failure", lab().reroutes(300), List.of("A/B" + DETOUR)),
                arguments(
                        "a port's counters may end when it goes down",
                        lab().reroutes(300)
                                .states("A/B", "interface", "0 up, 305 down")
                                .misreports("A/B", (time, count) -> time < 300 ? count.applyAsLong(time) : null)
                                .misreports("B/A", (time, count) -> time < 300 ? count.applyAsLong(time) : null),
                        List.of("A/B via [A/C, B/C, C/A, C/B] with 8 alarms")),
                arguments(
                        "a recording may end soon after",
                        lab().reroutes(860).states("A/B", "interface", "0 up, 862 down"),
                        List.of("A/B" + DETOUR)),
                arguments(
                        "a repair is no failure, but the next failure is",
                        lab().reroutes(200)
                                .carries(400, "A/B", 5000)
                                .carries(400, "A/C", 1000)
                                .carries(400, "B/C", 1000)
                                .reroutes(600)
                                .states(
                                        "A/B",
                                        "interface",
                                        "0 up, 202 admin-down, 390 down, 393 up, 395 down, 398 up, 602 down")
                                .states("A/B", "bfd", "0 up, 201 down, 399 init, 400 up, 601 down"),
                        List.of("A/B" + DETOUR, "A/B" + DETOUR)));
    }

    static Stream<Arguments> otherFaults() {
        return Stream.of(
                arguments(
                        "an idle link that fails at the same time explains nothing",
                        lab().reroutes(300)
                                .states("A/B", "interface", "0 up, 302 down")
                                .states("C/F", "interface", "0 up, 302 down"),
                        List.of("A/B" + DETOUR, "C/F via [] with 0 alarms")),
                arguments(
                        "a link that falls silent behind a failed one is its alarm",
                        lab().carries(300, "B/D", 0)
                                .carries(300, "D/E", 0)
                                .carries(300, "A/B", 2000)
                                .states("B/D", "interface", "0 up, 302 down"),
                        List.of("B/D via [] with 12 alarms")),
                arguments(
                        "a link that is reported down but still carries traffic takes no alarms",
                        lab().carries(300, "B/D", 0)
                                .carries(300, "A/B", 2000)
                                .states("B/D", "interface", "0 up, 302 down")
                                .states("A/B", "bfd", "0 up, 302 down"),
                        List.of("B/D via [] with 8 alarms", "A/B via [] with 0 alarms")),
                arguments(
                        "a surge next door stays out",
                        lab().reroutes(300)
                                .sends(300, "B/D", 6000)
                                .sends(300, "D/E", 6000)
                                .states("A/B", "interface", "0 up, 302 down"),
                        List.of("A/B" + DETOUR)),
                arguments(
                        "a link may be cut in one direction",
                        lab().misreports("B/A received", (time, count) -> count.applyAsLong(Math.min(time, 300))),
                        List.of("B/A via [] with 1 alarms")));
    }

    static Stream<Arguments> noFailures() {
        return Stream.of(
                arguments(
                        "ports that start out down are no failures",
                        lab().states("C/F", "interface", "0 admin-down, 300 down, 305 up")
                                .states("C/F", "bfd", "0 down, 306 init, 308 up")
                                .states("A/C", "bfd", "0 down"),
                        List.of()),
                arguments(
                        "counters that read zero, stand for one reading or are reset are no failures",
                        lab().misreports("A", (time, count) -> time / 10 == 30 ? 0 : count.applyAsLong(time))
                                .misreports("B", (time, count) -> count.applyAsLong(time / 10 == 30 ? time - 10 : time))
                                .misreports(
                                        "C",
                                        (time, count) ->
                                                count.applyAsLong(time) - (time > 300 ? count.applyAsLong(300) : 0)),
                        List.of()),
                arguments(
                        "a router whose reports are stuck is no failure",
                        lab().misreports("B", (time, count) -> count.applyAsLong(Math.min(time, 300))),
                        List.of()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"failures", "otherFaults", "noFailures"})
    void eachFailureIsOneSituation(String name, RouterLab lab, List<String> expected) throws IOException {
        assertThat(Logs.lines(run(lab.write(folder), "out").resolve("results.jsonl")).stream()
                        .filter(result -> !Set.of("interim", "false")
                                .contains(result.get("type").asText()))
                        .map(result -> tell(result.get("values"))))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void bothEnginesGiveTheSameBytes() throws IOException {
        List<Object> inputs = lab().reroutes(300)
                .states("A/B", "interface", "0 up, 302 down")
                .states("C/F", "bfd", "0 up, 302 down")
                .write(folder);
        List<Object> onDrools = new ArrayList<>(inputs);
        onDrools.addAll(List.of("--engine", "drools"));

        Logs.assertSameBytes(run(onDrools, "drools"), run(inputs, "kernel"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"S-200202_2014_evtmix-1", "S-200202_2155_evtmix-1"})
    void theRootCauseOfARealRecordingIsTheLoggedPort(String name) throws IOException {
        Path recording = DATA.resolve("link-failure-cisco").resolve(name);
        assumeTrue(Files.isDirectory(recording), "skipped, since there is no data set at " + recording);
        Path out = run(
                List.of(
                        "--knowledge", recording.resolve("links.csv"),
                        "--events", recording.resolve("counters.csv.gz"),
                        "--events", recording.resolve("states.csv")),
                "out");

        assertThat(Logs.summary(out).get("situations").asInt()).isOne();
        assertThat(score(out, recording.resolve("reference_events.csv"))
                        .at("/rootCauses/right")
                        .asInt())
                .isOne();
        JsonNode alarms =
                score(out, recording.resolve("reference_rate_changes.csv")).get("alarms");
        assertThat(alarms.get("precision").asDouble()).isGreaterThan(0.95);
        assertThat(alarms.get("recall").asDouble()).isGreaterThan(0.95);
    }

    @ParameterizedTest
    @ValueSource(strings = {"link", "surge"})
    void anUnrelatedFaultStaysSeparateOnEachMap(String kind) throws IOException {
        assertScores("--duration 10m --unrelated " + kind, 1, 0, 0.95, 0.9);
    }

    /** Prints the rows of the table in docs/link-failure.md. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --failures 1                                           | 0 | 0.99 | 0.95
            --unrelated link                                       | 0 | 0.97 | 0.92
            --unrelated link --routing length                      | 0 | 0.9  | 0.8
            --unrelated surge                                      | 0 | 0.95 | 0.92
            --unrelated drop                                       | 0 | 0.92 | 0.9
            --failures 3 --repair-after 2m --parallel-links 10     | 0 | 0.99 | 0.92
            --no-states --unrelated link                           | 2 | 0.97 | 0.92
            --interval 5m --duration 4h                            | 0 | 0.95 | 0.75
            --noise 0.1 --zero-readings 0.1 --missing-readings 0.1 | 0 | 0.95 | 0.55
            """)
    void simulatedFailuresAreFoundOverManySeeds(String options, int missed, double precision, double recall)
            throws IOException {
        System.out.println(assertScores(options, 10, missed, precision, recall));
    }

    private String assertScores(String options, int seeds, int missed, double precision, double recall)
            throws IOException {
        assumeTrue(Files.isDirectory(DATA.resolve("topologies")), "skipped, since there are no maps in " + DATA);
        List<JsonNode> scores = new ArrayList<>();
        Path input = folder.resolve("input");
        for (String name : MAPS) {
            for (int seed = 1; seed <= seeds; seed++) {
                Path map = DATA.resolve("topologies").resolve(name);
                fovea(
                                "simulate",
                                "link-failure",
                                "--map",
                                map,
                                "--seed",
                                seed,
                                List.of(options.split(" ")),
                                "--out",
                                input)
                        .expect(0);
                Path out = run(
                        List.of("--knowledge", input.resolve("knowledge.ttl"), "--events", input.resolve("events.csv")),
                        "out");
                scores.add(score(out, input));
            }
        }
        double right = sum(scores, "/alarms/right");
        double[] delays = scores.stream()
                .flatMap(score -> score.at("/situations/matches").findValues("delaySeconds").stream())
                .filter(JsonNode::isNumber)
                .mapToDouble(JsonNode::asDouble)
                .sorted()
                .toArray();
        double reached = right / (right + sum(scores, "/alarms/wrong"));
        double recalled = right / (right + sum(scores, "/alarms/missed"));
        assertThat(sum(scores, "/situations/missed")).isLessThanOrEqualTo(missed);
        assertThat(sum(scores, "/rootCauses/right")).isEqualTo(sum(scores, "/situations/found"));
        assertThat(sum(scores, "/situations/false")).isZero();
        assertThat(sum(scores, "/situations/identitySwitches")).isZero();
        assertThat(reached).as("precision").isGreaterThanOrEqualTo(precision);
        assertThat(recalled).as("recall").isGreaterThanOrEqualTo(recall);
        return String.format(
                Locale.ROOT,
                "| `%s` | %d of %d | %.3f | %.3f | %.0f s |",
                options,
                sum(scores, "/rootCauses/right"),
                sum(scores, "/rootCauses/of"),
                reached,
                recalled,
                delays[delays.length / 2]);
    }

    private Path run(List<Object> inputs, String name) {
        Path out = folder.resolve(name);
        fovea("run", "--template", ROOT.resolve("templates/link-failure.sptl"), inputs, "--no-report", "--out", out)
                .expect(0);
        return out;
    }

    private static JsonNode score(Path out, Path reference) throws IOException {
        return new ObjectMapper()
                .readTree(fovea("score", out, reference, "--json").expect(0).out());
    }

    private static int sum(List<JsonNode> scores, String figure) {
        return scores.stream().mapToInt(score -> score.at(figure).asInt()).sum();
    }

    private static String tell(JsonNode values) {
        return "%s via %s with %d alarms"
                .formatted(
                        values.path("rootCause").asText(),
                        values.path("reroutedTo")
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList(),
                        values.path("alarms").size())
                .replace("node:", "")
                .replace("/to", "/");
    }

    private static RouterLab lab() {
        return new RouterLab();
    }
}
