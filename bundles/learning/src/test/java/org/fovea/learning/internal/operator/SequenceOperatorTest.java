package org.fovea.learning.internal.operator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fovea.learning.internal.pipeline.Bench;
import org.junit.jupiter.api.Test;

class SequenceOperatorTest {
    private static final String BIDS = """
            frenzy:
              operator: sequence
              from: Bid
              pattern: Opening Doubled{3}
              within: 1m
              symbols:
                Opening: {set: {opening: value}}
                Doubled: {when: value >= 2 * previous.value}
            """;

    private static final String UNANSWERED = """
            unanswered:
              operator: sequence
              from: [Call, Answer, Noise]
              pattern: A
              symbols:
                A: {when: type == "Call"}
              absent: {for: 3s, when: type == "Answer"}
            """;

    @Test
    void l10ThreeBidsThatEachDoubleMatchForTheirItemAlone() {
        Bench bench = Bench.of(BIDS)
                .feed("Bid", "1 vase 10, 1 lamp 10, 2 vase 20, 2 lamp 20, 3 vase 45, 3 lamp 39, 4 vase 90, 4 lamp 80");

        assertThat(bench.finish().told("node", "opening", "value", "start", "end", "events"))
                .containsExactly("vase 10 90 1 4 4");
    }

    @Test
    void eventsThatShareATimeAllCount() {
        assertThat(Bench.of(BIDS).feed("Bid", "1 a 1, 1 a 2, 1 a 4, 1 a 8").told("value"))
                .containsExactly("8");
    }

    @Test
    void aMatchMayLastAsLongAsWithinAndALaterStartTakesOver() {
        assertThat(Bench.of(BIDS).feed("Bid", "0 a 1, 20 a 2, 40 a 4, 60 a 8").told("start"))
                .containsExactly("0");
        assertThat(Bench.of(BIDS)
                        .feed("Bid", "0 a 1, 20 a 2, 40 a 4, 60.001 a 8, 70 a 16")
                        .told("start"))
                .containsExactly("20");
    }

    @Test
    void anAbsenceIsConfirmedAtItsOwnTimeHoweverTheClockMoves() {
        Bench jump = Bench.of(UNANSWERED).feed("Call", "0 a 1").advanceTo(40_000);
        Bench steps = Bench.of(UNANSWERED).feed("Call", "0 a 1");
        IntStream.rangeClosed(1, 40).forEach(second -> steps.restart().advanceTo(second * 1000L));

        assertThat(jump.told("time", "node")).containsExactly("3 a").isEqualTo(steps.told("time", "node"));
    }

    @Test
    void onlyTheAwaitedEventOfTheSameKeyCancelsAnAbsence() {
        Bench bench = Bench.of(UNANSWERED)
                .feed("Call", "0 a 1, 0 b 1, 0 c 1")
                .feed("Noise", "1 b 1")
                .feed("Answer", "2.999 a 1, 3 c 1")
                .advanceTo(10_000);

        assertThat(bench.told("time", "node")).containsExactly("3 b", "3 c");
    }

    @Test
    void aSilentSensorIsFoundOnce() {
        Bench bench = Bench.of("s: {operator: sequence, from: V, pattern: Any, symbols: {Any: {}}, absent: {for: 3s}}")
                .feed("V", "0 a 1, 1 a 2, 2 a 3")
                .advanceTo(60_000);

        assertThat(bench.told("time", "value")).containsExactly("5 3");
    }

    @Test
    void anyPatternMatchesWhereJavasRegularExpressionDoesAcrossRestarts() {
        Random random = new Random(10);
        int matches = 0;
        for (int round = 0; round < 150; round++) {
            String pattern = pattern(random, 3) + " " + "ABC".charAt(random.nextInt(3));
            Pattern oracle = Pattern.compile("(?:" + pattern.replace(" ", "") + ")$");
            Bench bench = Bench.of("s: {operator: sequence, from: V, pattern: '" + pattern
                    + "', symbols: {A: {when: value == 0}, B: {when: value == 1}, C: {when: value == 2}}}");
            List<String> expected = new ArrayList<>();
            StringBuilder unmatched = new StringBuilder();
            for (int time = 0; time < 25; time++) {
                int letter = random.nextInt(3);
                (random.nextBoolean() ? bench : bench.restart()).feed("V", time + " a " + letter);
                Matcher match = oracle.matcher(unmatched.append("ABC".charAt(letter)));
                if (match.find()) {
                    expected.add(time + " " + match.group().length());
                    unmatched.setLength(0);
                }
            }
            matches += expected.size();

            assertThat(bench.told("time", "events")).as(pattern).isEqualTo(expected);
        }
        assertThat(matches).isGreaterThan(200);
    }

    private static String pattern(Random random, int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(4)) {
            case 0 -> String.valueOf("ABC".charAt(random.nextInt(3)));
            case 1 -> pattern(random, depth - 1) + " " + pattern(random, depth - 1);
            case 2 -> "(" + pattern(random, depth - 1) + "|" + pattern(random, depth - 1) + ")";
            default ->
                "(" + pattern(random, depth - 1) + ")"
                        + List.of("?", "*", "+", "{2}", "{1,3}", "{2,}").get(random.nextInt(6));
        };
    }
}
