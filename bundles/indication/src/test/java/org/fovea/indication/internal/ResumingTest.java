package org.fovea.indication.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ResumingTest {
    private static final String COUNT =
            "accumulate(MeasurementEvent() over window:time(10s) @power; $n : count(); $n == %d)";
    private static final String RAISING = "{when %s then RAISE end} publishes indications;";
    private static final String RELAYING =
            "{when $e : MeasurementEvent() @power then %s end} publishes stream $$panel.relay;";
    private static final String READER = RAISING.formatted(
            "accumulate(MeasurementEvent($v : value) over window:time(7s) @relay; $sum : sum($v); $sum > 9)");

    @TempDir
    private Path folder;

    static Stream<String> builders() {
        return Stream.of(
                RAISING.formatted(COUNT.formatted(0)),
                RAISING.formatted(COUNT.formatted(3)).repeat(2),
                RAISING.formatted(
                        "accumulate(MeasurementEvent($v : value) over window:length(3) @power; $m : max($v * 2); $m < 9)"),
                "{when MeasurementEvent() @power then if (CONTEXT.noEarlyFiring(\"50s\")) { RAISE } end} publishes indications;",
                RAISING.formatted(
                        "MeasurementEvent() over window:time(9s) @power MeasurementEvent() over window:length(1) @power"),
                RELAYING.formatted("publish(Map.of(\"value\", $e.getValue()));") + READER);
    }

    @ParameterizedTest
    @MethodSource("builders")
    void aResumedTopologyFiresAsAnUndisturbedOne(String rules) throws IOException {
        Watch undisturbed = new Watch(folder, rules, "a", "b");
        Watch resumed = new Watch(folder, rules, "a", "b");
        Random random = new Random(1);
        for (int second = 0; second < 400; second += 1 + random.nextInt(5)) {
            resumed.resume(resumed.snapshot());
            String panel = random.nextBoolean() ? "a" : "b";
            double[] values =
                    random.ints(random.nextInt(3), 0, 9).asDoubleStream().toArray();
            undisturbed.feed(second, panel, values);
            resumed.feed(second, panel, values);
        }
        assertThat(resumed.told()).hasSizeGreaterThan(5).isEqualTo(undisturbed.told());
    }

    @Test
    void otherKnowledgeKeepsTheWindowsOfTheNodesThatStay() throws IOException {
        String rules = RAISING.formatted(COUNT.formatted(0));
        Watch before = new Watch(folder, rules, "a", "b");
        before.feed(2, "a", 1);
        before.feed(3, "b", 1);
        Watch after = new Watch(folder, rules, "b", "c");
        after.resume(before.snapshot());
        after.feed(20, "b");
        assertThat(after.told()).containsExactly("[node:c]@4", "[node:b]@13");
    }

    @Test
    void aNewInstanceKeepsItsOwnStart() throws IOException {
        String rules =
                "{when MeasurementEvent() @power then if (CONTEXT.noEarlyFiring(10)) { RAISE } end} publishes indications;";
        Watch before = new Watch(folder, rules, "a");
        before.feed(4, "a");
        Watch after = new Watch(folder, rules, "a", "b");
        after.resume(before.snapshot());
        after.feed(10, "a", 1);
        after.resume(after.snapshot());
        after.feed(14, "b", 1);
        after.feed(15, "b", 1);
        assertThat(after.told()).containsExactly("[node:a]@10", "[node:b]@15");
    }

    @Test
    void aStoppedRuleStaysStopped() throws IOException {
        Watch watch = new Watch(folder, RAISING.formatted("MeasurementEvent() @power"), "a", "b");
        watch.feed(1, "a", new double[7]);
        watch.resume(watch.snapshot());
        watch.told().clear();
        watch.feed(2, "a", 1);
        watch.feed(3, "b", 1);
        assertThat(watch.told()).containsExactly("[node:b]@3");
    }

    @Test
    void whatIsPublishedIsCopied() throws IOException {
        String relay =
                RELAYING.formatted("List<Object> list = new ArrayList<>(List.of(1)); publish(list); list.add(2);");
        Watch watch = new Watch(
                folder,
                relay + RAISING.formatted("MeasurementEvent() over window:length(1) @relay " + COUNT.formatted(9)),
                "a");
        watch.feed(1, "a", 1);
        assertThat(watch.snapshot().rules().get(1).held())
                .anyMatch(held -> List.of(1).equals(held.event().payload()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            publish(List.of(new java.util.Date(0)));                           | a phase 1 rule can publish only numbers, text, booleans, events, and lists, sets or maps of these, or a declared type with such fields, but got a value of type Date
            List<Object> ring = new ArrayList<>(); ring.add(ring); publish(ring); | cannot publish a value that contains itself or is nested more than 32 deep
            """)
    void whatCannotBeStoredIsRefused(String statement, String message) throws IOException {
        Watch watch = new Watch(folder, RELAYING.formatted(statement) + READER, "a");
        watch.feed(1, "a", 1);
        assertThat(watch.told()).singleElement().asString().contains(message);
    }
}
