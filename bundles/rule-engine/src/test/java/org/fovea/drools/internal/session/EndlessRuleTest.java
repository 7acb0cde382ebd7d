package org.fovea.drools.internal.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.fovea.drools.internal.Rules.endless;
import static org.fovea.drools.internal.Rules.publishing;
import static org.fovea.drools.internal.Rules.rule;

import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.source.InputException;
import org.fovea.drools.internal.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndlessRuleTest {
    private static final int EVENTS = 1500;

    /** {@code E} stands for MeasurementEvent. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                          | E($v : value > 6) @0
                          | E($v : value) @0 eval($v > 6)
                          | $v : Double(this > 6) @0
                          | E($v : value) @0 String() from Arrays.asList("a", "b")
                          | E($v : value > 6) @0 or E($v : value < 2) @1
                          | E($v : value > 8) @0 or Double($v : doubleValue < 3) from accumulate(E($x : value) over window:length(5) @0, average($x))
            no-loop       | E($v : value > 6) over window:length(2) @0
            duration(700) | E($v : value > 6) @0
            timer(int: 1s) | E($v : value > 6) @0
            timer(int: 100ms 100ms) | E($v : value > 6) over window:length(1) @0
                          | accumulate(E($x : value) over window:length(2) @0; $v : drop($x); $v > 3)
                          | accumulate(E($x : value > 7) over window:length(4) @0; $v : sum($x))
                          | accumulate(E($x : value > 2) over window:time(1s) @0; $v : max($x))
                          | accumulate(E() over window:time(1s) @0; $n : count()) accumulate(E($x : value > 8) over window:length(3) @0; $v : sum($x))
                          | List($v : size) from collect(E(value > 4) over window:time(500ms) @0)
                          | E($v : value) over window:length(1) @0 E(value < $v) over window:length(3) @1
                          | E($v : value) over window:length(1) @0 not E(value > $v) over window:time(300ms) @1
                          | E($v : value) over window:length(1) @0 forall($e : E() over window:length(2) @1 E(this == $e, value < $v) over window:length(2) @1)
                          | $a : E(value > 5) @0 E($v : value, this after[0s,500ms] $a) @1
                          | $a : E(value > 5) @0 E($v : value, this after[200ms,500ms] $a) @0
                          | $a : E(value > 5) over window:length(1) @0 E($v : value, this after $a) @1
                          | $a : E($v : value) @0 not E(value > 5, this after[0s,500ms] $a) @1
                          | $a : E($v : value) @0 not E(value > 5, this after[200ms,500ms] $a) @1
                          | $a : E($v : value) @0 not E(value > 5, this before[100ms,500ms] $a) @1
                          | $a : E($v : value) @0 exists E(value > 5, this before[100ms,500ms] $a) @0
                          | $a : E(value > 7) @0 accumulate(E(this after[100ms,600ms] $a) @1; $v : count())
                          | $a : E(value > 7) @0 accumulate(E($x : value, this before[0s,600ms] $a) @1; $v : sum($x))
            """)
    void freesEventsWithoutChangingWhatFires(String attribute, String conditions) {
        String body =
                Objects.toString(attribute, "") + " " + publishing(conditions.replace("E(", "MeasurementEvent("), "$v");
        Run freeing = new Run(endless(body));
        Run keeping = new Run(rule(body));
        Random random = new Random(1);
        long time = 0;
        long most = 0;
        for (int i = 0; i < EVENTS; i++) {
            time += 50L * random.nextInt(5);
            String reading = time + "=" + random.nextInt(10) + "@" + random.nextInt(2);
            freeing.feed(reading);
            keeping.feed(reading);
            most = Math.max(most, facts(freeing));
        }
        assertThat(freeing.until(time + 5000))
                .isEqualTo(keeping.until(time + 5000))
                .hasSizeGreaterThan(20)
                .noneMatch(line -> line.contains("!"));
        assertThat(most).isBetween(1L, 60L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                              | accumulate(E() @0; count())                        | 1
                              | List() from collect(E() @0)                        | 1
                              | exists E(value > 1) @0                             | 1
                              | not E() @0                                         | 1
                              | E() @0 E() @1                                      | 2
                              | E() @0 E() over window:length(1) @1                | 1
                              | E() @0 not String()                                | 1
                              | $a : E() @0 E(this after $a) @1                    | 1
                              | $a : E() over window:length(1) @0 accumulate(E(this after $a) @1; count()) | 1
                              | E() @0 or accumulate(E() @1; count())              | 1
            timer(int: 1s 1s) | E() @0                                             | 1
            """)
    void refusesARuleThatWouldKeepEveryEvent(String attribute, String conditions, int patterns) {
        String body =
                Objects.toString(attribute, "") + " " + publishing(conditions.replace("E(", "MeasurementEvent("), "1");
        InputException refusal = catchThrowableOfType(InputException.class, () -> endless(body));
        assertThat(refusal.diagnostics())
                .hasSize(patterns)
                .allMatch(fault -> fault.code().equals("no-finite-horizon"));
        assertThat(new Run(rule(body)).feed("1=2 2=2@1").until(3000)).noneMatch(line -> line.contains("!"));
    }

    @Test
    void aTimeWindowLeavesNeitherFactsNorTimers() {
        Run run = new Run(
                endless(publishing("accumulate(MeasurementEvent() over window:time(10s) @0; $n : count())", "$n")));
        IntStream.range(0, 10_000).forEach(i -> run.feed(100_000 + i + "=1"));
        run.result();
        assertThat(facts(run)).isZero();
        assertThat(run.fire(4_000_000)).isEqualTo(RuleGroup.NEVER);
    }

    private static long facts(Run run) {
        return ((DroolsGroup) run.group()).facts(0);
    }
}
