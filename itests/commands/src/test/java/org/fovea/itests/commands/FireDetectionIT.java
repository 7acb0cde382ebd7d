package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fovea.itests.commands.Fovea.HOME;
import static org.fovea.itests.commands.Fovea.fovea;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** fire-detection.sptl on one recording, in which each group has a story of its own. Most begin at its 20th sample. */
class FireDetectionIT {
    private static final double NONE = Double.NaN;
    private static final List<Double> CLEAN = List.of(0.1, 0.2, 0.1);
    private static final List<Double> BURNING = List.of(0.8, 0.5, 0.8);
    private static final List<String> KINDS = List.of("Smoke", "Temperature", "CO");
    private static final int SECONDS = 600;

    private static final List<Group> GROUPS = List.of(
            Group.of("fire", CLEAN, BURNING),
            Group.of("fall", BURNING, CLEAN),
            Group.of("half", List.of(0.0, 0.0, 0.0), List.of(0.25, 0.25, 0.0)),
            Group.of("smokeHalf", CLEAN, List.of(0.5, 0.2, 0.1)),
            Group.of("coHalf", CLEAN, List.of(0.1, 0.2, 0.5)),
            Group.of("dust", List.of(0.1, 0.2, 0.0), List.of(0.9, 0.2, 0.0)),
            Group.of("deadCo", CLEAN, List.of(0.1, 0.2, NONE)),
            Group.of("errorCode", CLEAN, List.of(0.1, -999.0, 0.1)),
            Group.of("allDead", CLEAN, List.of(NONE, NONE, NONE)),
            Group.of("neverWarm", List.of(0.1, NONE, 0.1), List.of(0.9, NONE, 0.9)),
            new Group("missesTwo", 1, 0, i -> i == 20 || i == 21 ? List.of(NONE, 0.2, 0.1) : CLEAN),
            new Group("inTurn", 1, 0.3, i -> i < 20 ? CLEAN : BURNING),
            new Group("slow", 20, 0, i -> i < 20 ? CLEAN : BURNING),
            new Group("slowDead", 20, 5, i -> i < 20 ? CLEAN : List.of(NONE, 0.2, 0.1)),
            new Group("twice", 1, 0, i -> i % 300 >= 20 && i % 300 < 30 ? BURNING : CLEAN),
            new Group("smoulders", 1, 0, i -> List.of(Math.min(0.9, i / 100.0), 0.4, Math.min(0.9, i / 100.0))),
            new Group("coDrifts", 1, 0, i -> List.of(0.1, 0.2, Math.min(0.9, i / 100.0))),
            new Group("flares", 1, 0.3, i -> List.of(flare(i), 0.4, flare(i))),
            new Group("dustThenFire", 1, 0, i -> i < 20 ? CLEAN : List.of(0.9, 0.2, i < 29 ? 0.1 : 0.9)));

    @TempDir
    static Path folder;

    private static Path out;
    private static Path gradual;

    /** Each sensor reports that many seconds after the one before it. */
    private record Group(String name, int period, double offset, IntFunction<List<Double>> sample) {
        static Group of(String name, List<Double> before, List<Double> after) {
            return new Group(name, 1, 0, i -> i < 20 ? before : after);
        }
    }

    /** From 0.1 to 0.9 in five samples. */
    private static double flare(int sample) {
        return 0.1 + 0.16 * Math.max(0, Math.min(5, sample - 19));
    }

    @BeforeAll
    static void run() throws IOException {
        StringBuilder knowledge = new StringBuilder("""
                @prefix f: <urn:fovea:fire#> . @prefix fsp: <urn:fovea:model#> . @prefix g: <urn:example:g#> .
                """);
        StringBuilder events = new StringBuilder("time,node,measurement,value\n");
        for (Group group : GROUPS) {
            knowledge.append("g:" + group.name
                    + " a f:SensorGroup ; fsp:providesMeasurement [ a f:Smoke ], [ a f:Temperature ], [ a f:CO ] .\n");
            for (int i = 0; i * group.period < SECONDS; i++) {
                for (int kind = 0; kind < KINDS.size(); kind++) {
                    double value = group.sample.apply(i).get(kind);
                    double time = i * group.period + kind * group.offset;
                    if (!Double.isNaN(value)) {
                        events.append(String.format(
                                Locale.ROOT, "%.1f,%s,%s,%s%n", time, group.name, KINDS.get(kind), value));
                    }
                }
            }
        }
        Files.writeString(folder.resolve("knowledge.ttl"), knowledge);
        Files.writeString(folder.resolve("events.csv"), events);
        out = detect("out", List.of());
        gradual = detect("gradual", List.of("--set", "gradual=true"));
    }

    private static Path detect(String name, List<Object> options) {
        fovea(
                        List.of("run", "--template", HOME.resolve("templates/fire-detection.sptl"), "--no-report"),
                        List.of("--knowledge", folder.resolve("knowledge.ttl")),
                        List.of("--events", folder.resolve("events.csv"), "--out", folder.resolve(name)),
                        options)
                .expect(0);
        return folder.resolve(name);
    }

    private static List<JsonNode> results(Path run, String group) throws IOException {
        return Logs.lines(run.resolve("results.jsonl")).stream()
                .filter(result -> result.at("/values/group").asText().equals("g:" + group))
                .toList();
    }

    private static List<Double> indications(Path run, String group) throws IOException {
        return Logs.lines(run.resolve("indications.jsonl")).stream()
                .filter(indication -> indication.at("/nodes/0").asText().equals("g:" + group))
                .map(indication -> indication.get("time").asDouble())
                .toList();
    }

    private static JsonNode firstAlarm(Path run, String group) throws IOException {
        return results(run, group).stream()
                .filter(result -> result.at("/values/alarm").asBoolean())
                .findFirst()
                .orElseThrow();
    }

    @Test
    void l5ARiseIsIndicatedOnceWithItsSignal() throws IOException {
        assertThat(indications(out, "fire")).containsExactly(20.0);
        assertThat(results(out, "fire").get(0).at("/values/signal").asDouble()).isEqualTo(1.2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fall", "half", "smokeHalf", "coHalf", "missesTwo", "coDrifts", "smoulders"})
    void l5NothingElseIsAndGroupsNeverMix(String group) throws IOException {
        assertThat(indications(out, group)).isEmpty();
    }

    @Test
    void l9TheAlarmComesAtTheThirdHighSample() throws IOException {
        Path stub = Files.writeString(folder.resolve("stub.json"), """
                {"foveaModel": 1, "name": "fire", "version": 1, "kind": "network",
                 "features": ["smoke", "temperature", "co"],
                 "parameters": {"layers": [{"activation": "none", "biases": [0.8], "weights": [[0, 0, 0]]}]}}
                """);

        Path run = detect("stub", List.of("--model", stub));

        JsonNode alarm = firstAlarm(run, "fire");
        assertThat(results(run, "fire")).map(result -> result.get("situation")).containsOnly(alarm.get("situation"));
        assertThat(alarm.get("start").asInt()).isEqualTo(22);
        assertThat(alarm.at("/values/probability").asDouble()).isCloseTo(0.7560, within(1e-4));
        assertThat(alarm.at("/values/modelVersions/fire").asInt()).isEqualTo(1);
    }

    @Test
    void gradualIndicatesAFireWithoutAQuickRiseOnceByItsLevel() throws IOException {
        assertThat(indications(gradual, "smoulders"))
                .singleElement()
                .satisfies(time -> assertThat(time).isBetween(60.0, 80.0));
        assertThat(indications(gradual, "flares")).hasSize(1);
        assertThat(indications(gradual, "inTurn")).hasSize(1);
        assertThat(indications(gradual, "coDrifts")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"fall, 2, 3", "flares, 22, 27", "smoulders, 60, 82"})
    void gradualRaisesTheAlarmInTime(String group, double from, double until) throws IOException {
        assertThat(firstAlarm(gradual, group).get("end").asDouble()).isBetween(from, until);
    }

    @Test
    void l9DustRaisesNoAlarmAndItsSituationEnds() throws IOException {
        List<JsonNode> results = results(out, "dust");

        assertThat(results)
                .hasSize(10)
                .noneMatch(result -> result.at("/values/alarm").asBoolean());
        assertThat(results.get(9).get("type").asText()).isEqualTo("final");
        assertThat(results.get(9).at("/values/signal").asDouble()).isEqualTo(0.3);
    }

    @ParameterizedTest
    @CsvSource({"fire, 20, 23", "inTurn, 20, 24", "slow, 400, 441", "neverWarm, 20, 23", "dustThenFire, 29, 32"})
    void theDefaultModelRaisesTheAlarmInTime(String group, double from, double until) throws IOException {
        assertThat(firstAlarm(out, group).get("end").asDouble())
                .isGreaterThan(from)
                .isLessThanOrEqualTo(until);
    }

    @ParameterizedTest
    @CsvSource({
        "deadCo, 22, CO",
        "errorCode, 22, Temperature",
        "neverWarm, 10, Temperature",
        "slowDead, 445, Smoke",
        "allDead, 22, Smoke Temperature CO"
    })
    void aSilentSensorIsReportedAfterThreePeriods(String group, double due, String silent) throws IOException {
        JsonNode first = results(out, group).get(0);

        assertThat(first.get("start").asDouble()).isEqualTo(due);
        assertThat(first.at("/values/silent")).map(JsonNode::asText).containsExactly(silent.split(" ", -1));
        assertThat(first.at("/values/alarm").asBoolean(true)).isFalse();
        assertThat(indications(out, group)).hasSize(group.equals("neverWarm") ? 2 : 1);
    }

    @Test
    void eachFireOfAGroupIsASituationWhoseFinalResultKeepsTheAlarm() throws IOException {
        assertThat(results(out, "twice"))
                .filteredOn(result -> result.get("type").asText().equals("final"))
                .map(result -> result.get("end") + " " + result.at("/values/alarm"))
                .containsExactly("40 true", "340 true");
    }

    @Test
    @Tag("slow")
    void droolsGivesTheSameBytes() {
        Logs.assertSameBytes(detect("drools", List.of("--engine", "drools", "--set", "gradual=true")), gradual);
    }

    @Test
    void theDemoRaisesTheAlarmOnlyWhereItBurns() throws IOException {
        Path demo = folder.resolve("demo");
        fovea("demo", "fire", "--out", demo).expect(0);

        Map<String, String> expected = new HashMap<>();
        for (JsonNode truth : Logs.lines(demo.resolve("input/truth.jsonl"))) {
            if (truth.has("group")) {
                boolean burns = truth.get("type").asText().equals("fire");
                expected.put(
                        truth.get("group").asText(),
                        burns + " " + truth.path("sensor").asText());
            }
        }
        assertThat(Logs.lines(demo.resolve("results.jsonl")).stream()
                        .filter(result -> result.get("type").asText().equals("final"))
                        .map(result -> result.get("values"))
                        .collect(Collectors.toMap(
                                values -> values.get("group").asText(),
                                values -> values.get("alarm") + " "
                                        + values.at("/silent/0").asText())))
                .hasSize(4)
                .isEqualTo(expected);
    }
}
