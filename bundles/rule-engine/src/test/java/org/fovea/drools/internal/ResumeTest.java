package org.fovea.drools.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.fovea.drools.internal.Rules.endless;
import static org.fovea.drools.internal.Rules.publishing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An instance that is resumed from its held events, again and again, fires just as one that is left alone. */
class ResumeTest {
    private static final int[] GAPS = {0, 0, 0, 1, 50, 100, 100, 100, 200, 300, 700, 3000};

    /** {@code E} stands for MeasurementEvent. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                     | E($v : value > 6) @0
                                     | $v : Double(this > 6) over window:length(2) @0 E() over window:length(1) @1
                                     | E($v : value > 6) @0 or E($v : value < 2) @1
            duration(700)            | E($v : value > 6) @0
            timer(int: 0 300ms)      | $v : String() from "no stream"
            timer(int: 100ms 300ms)  | E($v : value > 6) over window:length(2) @0
            timer(expr: $d)          | E($v : value > 2, $d : timestamp % 900) over window:length(2) @0
            timer(cron: * * * * * ?) | not E(value > 5) over window:time(500ms) @0 $v : String() from "silent"
            duration(400)            | exists E(value > 3) over window:time(300ms) @0 $v : String() from "busy"
            timer(int: 400ms)        | accumulate(E($x : value) over window:length(2) @0; $v : sum($x); $v > 7)
            salience((int) $v)       | E($v : value) over window:length(3) @0 E() over window:length(2) @1
                                     | accumulate(E($x : value > 7) over window:length(4) @0; $v : sum($x)) eval(CONTEXT.noEarlyFiring(9))
                                     | E($v : value, CONTEXT.getTime() % 2 < 1) over window:length(2) @0 E() over window:length(1) @1
                                     | $all : List() from collect(E() over window:length(3) @0) E($v : value) from $all
                                     | E($v : value) over window:length(1) @0 forall($e : E() over window:length(2) @1 E(this == $e, value < $v) over window:length(2) @1)
                                     | $a : E(value > 5) over window:length(1) @0 E($v : value, this after $a) @1
                                     | $a : E($v : value) @0 not E(value > 5, this after[0s,500ms] $a) @1
                                     | $a : E($v : value) @0 not E(value > 5, this before[100ms,500ms] $a) @1
                                     | $a : E($v : value) over window:length(1) @0 not E(this before[0s,500ms] $a) @1
                                     | $a : E(value > 7) @0 accumulate(E(this after[100ms,600ms] $a) @1; $v : count())
                                     | $a : E($v : value > 3) @1 not E(this after[200ms,600ms] $a) over window:length(1) @1 not E(value > 6, this before[100ms,700ms] $a) @1
                                     | $a : E($v : value > 3) over window:length(1) @0 (not E(this after[-300ms,300ms] $a) @1 or exists E(value > 3, this before[100ms,700ms] $a) over window:length(1) @1)
            """)
    void chosenRules(String attribute, String conditions) {
        String body =
                Objects.toString(attribute, "") + " " + publishing(conditions.replace("E(", "MeasurementEvent("), "$v");

        assertThat(compare(body, endless(body), new Random(1))).as("firings").isPositive();
    }

    @Test
    void randomRules() {
        compareRandomRules(0, Integer.getInteger("fovea.seeds", 60));
    }

    @Test
    @Tag("slow")
    void manyRandomRules() {
        compareRandomRules(1000, 3000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            when E() @0 then insert("seen"); end | it cannot use 'insert'
            when $e : E() @0 then delete($e); end | it cannot use 'delete'
            when E() @0 then drools.halt(); end | it cannot use 'drools'
            timer(int: 0 1s) when not E() over window:time(5s) @0 then end | a timer cannot count from when a not, exists or accumulate became true
            activation-group "one" when exists E() over window:length(1) @0 then end | it cannot have an activation-group beside a not, exists or accumulate
            when not E() over window:time(5s) @0 eval(CONTEXT.getTime() > 9) E() over window:length(1) @1 then end | this condition cannot keep a reading of the clock
            when eval(CONTEXT.getTime() > 9) E() @0 then end | this condition cannot keep a reading of the clock
            """)
    void refusesStateThatEventsCannotRestore(String rule, String reason) {
        String body = rule.replace("E(", "MeasurementEvent(");

        assertThat(catchThrowableOfType(InputException.class, () -> endless(body))
                        .diagnostics())
                .extracting(Diagnostic::message)
                .containsExactly("an indication rule is restored from its recent events alone, so " + reason);
        assertThat(Rules.rule(body)).as("in phase 3").isNotNull();
    }

    @Test
    void refusesAGroupbyThatDroolsWouldFailOn() {
        String body = """
                when accumulate(MeasurementEvent() over window:length(1) @1; $all : count())
                groupby(MeasurementEvent($v : value) over window:length(3) @1; $high : $v > 4; $n : count())
                then end""";

        assertThat(catchThrowableOfType(InputException.class, () -> Rules.rule(body))
                        .diagnostics())
                .extracting(fault -> fault.position().line() + ": " + fault.message())
                .containsExactly("2: a groupby cannot follow an accumulate, a collect or another groupby");
    }

    private static void compareRandomRules(int firstSeed, int count) {
        int fired = 0;
        List<AssertionError> differences = new ArrayList<>();
        for (int seed = firstSeed; seed < firstSeed + count; seed++) {
            Random random = new Random(seed * 7919L);
            String body = WildRule.next(random);
            try {
                fired += compare(body, endless(body), random) > 0 ? 1 : 0;
            } catch (InputException refusal) {
                assertThat(refusal.diagnostics())
                        .as(body)
                        .allMatch(fault -> fault.code().matches("no-finite-horizon|hidden-state|late-groupby"));
            } catch (AssertionError difference) {
                differences.add(difference);
            }
        }
        assertThat(differences).isEmpty();
        assertThat(fired).as("rules that fired").isGreaterThan(count / 3);
    }

    static int compare(String body, CompiledRule rule, Random random) {
        int firings = 0;
        for (int rarity : new int[] {2, 7, 25}) {
            Run undisturbed = new Run(rule);
            Run resumed = new Run(rule);
            long time = 100L * random.nextInt(2);
            for (int event = 0; event < 100; event++) {
                String reading = time + "=" + random.nextInt(10) + "@" + random.nextInt(2);
                undisturbed.feed(reading);
                resumed.feed(reading);
                int gap = GAPS[random.nextInt(GAPS.length)];
                if (gap > 0 && random.nextInt(rarity) == 0) {
                    // Timers and expiries fall on round times, so cuts there and just after are the hard ones.
                    long position = time + Math.min(gap, 100L * random.nextInt(1 + gap / 100) + random.nextInt(2));
                    assertThat(resumed.resumeAt(Math.max(time + 1, position)))
                            .as("events held by %s", body)
                            .isLessThan(90);
                }
                time += gap;
            }
            List<String> expected = undisturbed.until(time + 3000);
            assertThat(resumed.until(time + 3000)).as(body).isEqualTo(expected);
            firings += expected.size();
        }
        return firings;
    }
}
