package org.fovea.drools.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.drools.internal.Rules.endless;
import static org.fovea.drools.internal.Rules.publishing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.model.MeasurementEvent;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random conjunctions of windowed conditions, against a model that recomputes each window at each instant. */
class RandomRulesTest {
    private static final int END = 6000;
    private static final int STEP = 50;

    private enum Form {
        CONSTRAINT,
        EVAL,
        FROM_AND_EVAL,
        EITHER_EVAL,
        EXISTS,
        NOT
    }

    private record Reading(int time, int slot, double value) {}

    private record Condition(Form form, int slot, boolean timed, int size, int floor, String function, int limit) {
        static Condition random(Random random) {
            Form form = Form.values()[random.nextInt(Form.values().length)];
            boolean timed = random.nextBoolean();
            String function = List.of("sum", "max", "drop", "count").get(random.nextInt(4));
            int size = (1 + random.nextInt(4)) * (timed ? 2 * STEP : 1);
            return new Condition(
                    form, random.nextInt(2), timed, size, random.nextInt(4), function, random.nextInt(5) - 1);
        }

        String text(int index) {
            String pattern = "MeasurementEvent($v#: value >= %d) over window:%s(%d) @%d"
                    .formatted(floor, timed ? "time" : "length", size, slot);
            String call = function + "($v#)";
            String text = switch (form) {
                case CONSTRAINT -> "accumulate(%s; $r# : %s; $r# > %d)";
                case EVAL -> "accumulate(%s; $r# : %s, $n# : count(); $n# != 2) eval($r#.doubleValue() > %d)";
                case FROM_AND_EVAL -> "$r# : Number() from accumulate(%s, %s) eval($r#.doubleValue() > %d)";
                case EITHER_EVAL ->
                    "accumulate(%s; $r# : %s) (eval($r#.doubleValue() > %d) or eval($r#.doubleValue() < -2))";
                case EXISTS -> "exists %s";
                case NOT -> "not %s";
            };
            return text.formatted(pattern, call, limit).replace("#", String.valueOf(index));
        }

        List<Reading> window(List<Reading> readings, int time) {
            List<Reading> seen = readings.stream()
                    .filter(reading -> reading.slot() == slot && reading.value() >= floor && reading.time() <= time)
                    .filter(reading -> !timed || reading.time() > time - size)
                    .toList();
            return timed ? seen : seen.subList(Math.max(0, seen.size() - size), seen.size());
        }

        boolean holds(List<Reading> window) {
            double result = switch (function) {
                case "sum" -> window.stream().mapToDouble(Reading::value).sum();
                case "max" -> window.stream().mapToDouble(Reading::value).max().orElse(Double.NaN);
                case "drop" ->
                    window.size() < 2
                            ? Double.NaN
                            : window.get(0).value()
                                    - window.get(window.size() - 1).value();
                default -> window.size();
            };
            return switch (form) {
                case CONSTRAINT, FROM_AND_EVAL -> result > limit;
                case EVAL -> result > limit && window.size() != 2;
                case EITHER_EVAL -> result > limit || result < -2;
                case EXISTS -> !window.isEmpty();
                case NOT -> window.isEmpty();
            };
        }

        boolean accumulates() {
            return form != Form.EXISTS && form != Form.NOT;
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("fovea.seeds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRuleFiresWhenItBecomesTrueAndWhenAnAccumulatedWindowChanges(int seed) {
        Random random = new Random(seed * 7919L);
        List<Condition> conditions = Stream.generate(() -> Condition.random(random))
                .limit(1 + random.nextInt(3))
                .toList();
        String when = IntStream.range(0, conditions.size())
                .mapToObj(i -> conditions.get(i).text(i))
                .collect(Collectors.joining("\n"));
        CompiledRule rule = endless((random.nextBoolean() ? "dialect \"mvel\" " : "") + publishing(when, "1"));
        for (int stream = 0; stream < 3; stream++) {
            List<Reading> readings = readings(random);
            Run run = new Run(rule);
            readings.forEach(reading ->
                    run.feed(reading.slot(), new MeasurementEvent("n", reading.time(), reading.value(), null)));
            assertThat(run.until(END)).as(when).isEqualTo(firings(conditions, readings));
        }
    }

    private static List<Reading> readings(Random random) {
        List<Reading> readings = new ArrayList<>();
        for (int time = 0; time < END - 1000; time += STEP * random.nextInt(4)) {
            // The fraction tells equal readings of one instant apart, and keeps sums exact.
            readings.add(new Reading(time, random.nextInt(2), random.nextInt(6) + readings.size() / 1024.0));
        }
        return readings;
    }

    private static List<String> firings(List<Condition> conditions, List<Reading> readings) {
        List<String> firings = new ArrayList<>();
        List<List<Reading>> before = null;
        for (int time = 0; time < END; time += STEP) {
            int now = time;
            boolean holds = conditions.stream().allMatch(condition -> condition.holds(condition.window(readings, now)));
            List<List<Reading>> windows = conditions.stream()
                    .filter(Condition::accumulates)
                    .map(condition -> condition.window(readings, now))
                    .toList();
            if (holds && !windows.equals(before)) {
                firings.add(time + "=1");
            }
            before = holds ? windows : null;
        }
        return firings;
    }
}
