package org.fovea.learning.internal.operator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fovea.learning.internal.pipeline.Bench;
import org.junit.jupiter.api.Test;

class WindowOperatorTest {
    private static Bench windows(String settings) {
        return Bench.of("w: {operator: window, from: V, " + settings + "}");
    }

    @Test
    void l11AGapWindowSeesOnlyItsRange() {
        Bench bench = windows("range: 10m, slide: 30m, aggregate: {n: count(), least: min(value)}");
        for (int minute = 0; minute < 90; minute++) {
            bench.feed("V", minute * 60 + " a " + minute);
        }

        assertThat(bench.finish().told("time", "n", "least")).containsExactly("600 10 0", "2400 10 30", "4200 10 60");
    }

    @Test
    void eachEventFallsIntoOneTumblingWindowAndTheLastIsPartial() {
        Bench bench = windows("range: 10s, slide: 10s, aggregate: {total: sum(value)}")
                .feed("V", "0 a 1, 9.999 a 2, 10 a 4, 10.001 b 8, 45 a 16")
                .finish();

        assertThat(bench.told("node", "start", "end", "value", "partial"))
                .containsExactly("a 0 10 3 null", "a 10 20 4 null", "b 10 20 8 null", "a 40 50 16 true");
    }

    @Test
    void withoutASlideEachEventEndsAWindowThatHasLostTheEventsOfItsAge() {
        Bench bench = windows("range: 10s, key: none, aggregate: {mean: average(value * 2)}")
                .feed("V", "0 a 1, 5 b 3, 10 a 5, 100 a 7");

        assertThat(bench.told("value")).containsExactly("2", "4", "8", "14");
    }

    @Test
    void windowsByCountTumbleAndLeaveGaps() {
        String events = "1 a 1, 2 a 2, 3 b 100, 4 a 4, 5 a 8, 6 a 16";
        String sum = ", aggregate: {total: sum(value)}";

        assertThat(windows("range: 2 events" + sum).feed("V", events).told("value"))
                .containsExactly("1", "3", "100", "6", "12", "24");
        assertThat(windows("range: 2 events, slide: 2 events" + sum)
                        .feed("V", events)
                        .told("value"))
                .containsExactly("3", "12");
        assertThat(windows("range: 2 events, slide: 3 events" + sum)
                        .feed("V", events)
                        .told("value"))
                .containsExactly("3", "24");
    }

    @Test
    void aBundlesWindowFunctionIsAnAggregate() {
        Bench bench =
                windows("range: 3 events, aggregate: {step: lastChange(value)}").feed("V", "1 a 1, 2 a 4, 3 a 2");

        assertThat(bench.told("step")).containsExactly("0", "3", "-2");
    }

    @Test
    void anyRangeAndSlideAgreeWithCountingAcrossRestarts() {
        Random random = new Random(11);
        for (int round = 0; round < 150; round++) {
            int range = 1 + random.nextInt(12);
            int slide = 1 + random.nextInt(12);
            int[] times = random.ints(25, -60, 120).sorted().toArray();
            Bench bench = windows("range: " + range + "s, slide: " + slide + "s, aggregate: {n: count()}");
            for (int time : times) {
                bench.feed("V", time + " a 1");
                if (random.nextInt(4) == 0) {
                    bench.restart();
                }
            }
            List<String> expected = new ArrayList<>();
            for (int start = -100 * slide; start < 120; start += slide) {
                int from = start;
                long count = IntStream.of(times)
                        .filter(time -> time >= from && time < from + range)
                        .count();
                if (count > 0) {
                    expected.add((from + range) + " " + count);
                }
            }

            assertThat(bench.advanceTo(200_000).told("time", "n"))
                    .as("range %d, slide %d", range, slide)
                    .isEqualTo(expected);
        }
    }
}
