package org.fovea.drools.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.drools.internal.Rules.publishing;
import static org.fovea.drools.internal.Rules.rule;

import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.LongStream;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.engine.RuleGroup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeaningTest {
    private static final String NO_ANSWER =
            publishing("$a : MeasurementEvent() @0 not MeasurementEvent(this after[0s,3s] $a) @1", "$a.getValue()");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count($v)             | length(2) | 1=5 2=5 3=5               | 0=0 1=1 2=2 3=2
            count($v)             | time(1s)  | 0=5 999=5 1000=5          | 0=1 999=2 1000=2 1999=1 2000=0
            sum($v)               | length(2) | 1=1e300 2=0.1 3=0.2       | 0=0.0 1=1.0E300 2=1.0E300 3=0.30000000000000004
            sum($v)               | length(3) | 1=1e16 1=1 1=1            | 0=0.0 1=1.0000000000000002E16
            sum($v)               | length(2) | 1=Infinity 2=-Infinity 3=1 4=2 | 0=0.0 1=Infinity 2=NaN 3=-Infinity 4=3.0
            sum((int) $v)         | length(2) | 1=2 2=3                   | 0=0 1=2 2=5
            average($v)           | time(1s)  | 1=NaN 500=2 600=4         | 1=NaN 500=NaN 600=NaN 1001=3.0 1500=4.0
            average($e)           | length(2) | 1=1 2=2                   | 1=1.0 2=1.5
            min($v)               | length(2) | 1=1 2=NaN 3=3 4=4         | 1=1.0 2=NaN 3=NaN 4=3.0
            max($v)               | time(1s)  | 1=9 2=-0.0 3=0            | 1=9.0 2=9.0 3=9.0 1001=0.0 1002=0.0
            max($e)               | length(2) | 1=9 2=1 3=2               | 1=9.0 2=9.0 3=2.0
            sum(2 * $v)           | length(2) | 1=0.25                    | 0=0.0 1=0.5
            min($v > 1 ? 0 : $v)  | length(2) | 1=2 2=-0.5                | 1=0.0 2=-0.5
            sum($v > 1 ? 1 : 0)   | length(2) | 1=2 2=3                   | 0=0 1=1 2=2
            variance($v)          | length(2) | 1=1e100 2=1e100 3=1e100 3=1 3=3 | 1=0.0 2=0.0 3=1.0
            standardDeviation($v) | length(2) | 1=1 2=5                   | 1=0.0 2=2.0
            drop($v)              | length(2) | 1=100 2=40 3=45           | 2=60.0 3=-5.0
            drop($e)              | length(2) | 1=100 1=70 1=40           | 1=30.0
            drop($v * 2 + 1)      | length(2) | 1=100 2=40                | 2=120.0
            first($v)             | length(3) | 1=7 1=8 1=7 2=9 3=1       | 1=7.0 2=8.0 3=7.0
            rate($v)              | length(3) | 0=5 250=5 500=6 1250=7    | 250=0.0 500=2.0 1250=2.0
            last($v)              | time(1s)  | 5=1 5=2                   | 5=2.0
            """)
    void anAccumulateFiresOnEveryChangeOfItsWindow(String function, String window, String readings, String expected) {
        String source = "$e : MeasurementEvent($v : value) over window:" + window + " @0";
        for (String dialect : List.of("dialect \"java\" ", "dialect \"mvel\" ")) {
            String from = publishing("$r : Number() from accumulate(" + source + ", " + function + ")", "$r");
            assertThat(new Run(rule(dialect + from)).feed(readings).result()).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MeasurementEvent($v : value) @0                                   | $v | 1=1 1=2 1=3 2=4 | 1=1.0 1=2.0 1=3.0 2=4.0
            MeasurementEvent($v : value > 1) @0 eval($v < 9)                  | $v | 1=2 1=1 1=3 1=9 1=4 | 1=2.0 1=3.0 1=4.0
            MeasurementEvent($v : value) over window:length(2) @0             | $v | 1=1 1=2 1=3     | 1=2.0 1=3.0
            MeasurementEvent($v : value) @0 or MeasurementEvent($v : value > 1) @1 | $v | 1=1 2=1@1 3=2@1 | 1=1.0 3=2.0
            not MeasurementEvent() over window:time(1s) @0                    | 1  | 0=1 1000=1 2500=1 | 2000=1 3500=1
            exists MeasurementEvent() over window:time(1s) @0                 | 1  | 0=1 1000=1 2500=1 | 0=1 2500=1
            exists MeasurementEvent() over window:length(1) @0                | 1  | 1=1 2=1 3=1     | 1=1
            accumulate(MeasurementEvent($v : value > 1) over window:length(2) @0; $s : sum($v)) | $s | 1=2 2=1 3=3 | 0=0.0 1=2.0 3=5.0
            accumulate(MeasurementEvent($v : value) over window:time(1s) @0; $n : count(), $d : drop($v)) | $d | 1=5 2=3 | 2=2.0
            accumulate(MeasurementEvent($v : value) over window:length(2) @0; $a : average($v), $d : drop($v); $d > 1) | $a | 1=5 2=3 3=3 | 2=4.0
            accumulate(MeasurementEvent($v : value) over window:length(3) @0; $l : collectList($v)) | $l | 1=1 1=2 1=1 2=3 | 0=[] 1=[1.0, 2.0, 1.0] 2=[2.0, 1.0, 3.0]
            accumulate(MeasurementEvent($v : value) over window:length(3) @0; $l : collectSet($v)) | $l | 1=9 1=2 1=9 | 0=[] 1=[9.0, 2.0]
            $l : List(size > 1) from collect(MeasurementEvent() over window:length(2) @0) | "" + $l | 1=1 1=2 | 1=[n@0.001=1.0, n@0.001=2.0]
            $s : String() from accumulate(MeasurementEvent($v : value) over window:length(2) @0, init(String s = "";), action(s += $v;), result(s)) | $s | 1=1 1=2 2=3 | 0= 1=1.02.0 2=2.03.0
            MeasurementEvent() @1 $l : List() from collect(MeasurementEvent() @0) | "" + $l | 1=1 2=2 3=0@1 | 3=[n@0.001=1.0, n@0.002=2.0]
            accumulate($x : Double() from Arrays.asList(5.0, 1.0, 2.0); $d : drop($x)) | $d | 1=1 | 0=3.0
            accumulate(MeasurementEvent($v : value) over window:length(2) @0; $m : max($v)) eval($m > 1) | $m + 1 | 1=1 2=2 | 2=3.0
            accumulate(MeasurementEvent($v : value) over window:time(1s) @0; $m : min($v)) eval($m < 2) | $m | 0=1 2000=5 2100=1 4000=1 | 0=1.0 2100=1.0 3000=1.0 4000=1.0
            accumulate(MeasurementEvent($v : value) @0 and eval($v > 0); $r : rate($v)) | $r | 0=1 500=2 | 500=2.0
            MeasurementEvent($v : value, value + 2.0 * 3 - 4 / 2 > 5) @0 | $v | 1=1 2=2 | 2=2.0
            MeasurementEvent($v : value) @0 | List.of(1).stream().map(String::valueOf).map(s -> { return s + $v; }).toList() | 1=2 | 1=[12.0]
            $a : MeasurementEvent() @0 $b : MeasurementEvent(this after[1s,2s] $a) @1 | $b.getValue() | 0=1 999=2@1 2000=3@1 2001=4@1 | 2000=3.0
            accumulate($e : MeasurementEvent() over window:length(2) @0; $d : drop($e)) (eval($d > 5) or eval($d < -5)) | $d | 1=9 2=1 3=2 4=9 | 2=8.0 4=-7.0
            """)
    void conditionsMatchAsInDrools(String conditions, String expression, String readings, String expected) {
        assertThat(new Run(rule(publishing(conditions, expression)))
                        .feed(readings)
                        .result())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1500, -100_000_000_000_000L, 1_700_000_000_123L})
    void timeWorksTheSameWhereverTheClockStarts(long start) {
        String readings = start + "=1 " + (start + 500) + "=3";
        String slope = "accumulate(Double($v : doubleValue) over window:time(1s) @0; $s : slope($v), $n : count())";
        assertThat(new Run(start, rule(publishing(slope, "$s"))).feed(readings).until(start + 9000))
                .containsExactly((start + 500) + "=4.0");
        assertThat(new Run(start, rule(NO_ANSWER)).feed(readings).until(start + 9000))
                .containsExactly((start + 3000) + "=1.0", (start + 3500) + "=3.0");
    }

    @Test
    void anAnswerAtTheLastMomentStillCounts() {
        assertThat(new Run(rule(NO_ANSWER)).feed("0=1 3000=0@1 5000=2 8001=0@1").result())
                .isEqualTo("8000=2.0");
    }

    @Test
    void needlessEvaluationsChangeNothing() {
        Run run = new Run(rule(NO_ANSWER)).feed("0=1");
        LongStream.rangeClosed(0, 400).forEach(step -> run.fire(step * 100));
        assertThat(run.result()).isEqualTo("3000=1.0");
    }

    @Test
    void oneJumpPassesThroughEveryExpiry() {
        Run run =
                new Run(rule(publishing("accumulate(MeasurementEvent() over window:time(1s) @0; $n : count())", "$n")));
        run.feed("0=1 100=1").fire(100);
        assertThat(run.fire(40_000)).isEqualTo(RuleGroup.NEVER);
        assertThat(run.published()).containsExactly(1L, 2L, 1L, 0L);
    }

    @Test
    void timersRunOnEventTime() {
        String body = publishing("MeasurementEvent($v : value) over window:length(1) @0", "$v");
        assertThat(new Run(rule("timer(int: 1s 2s) " + body)).feed("100=1").until(6000))
                .containsExactly("1100=1.0", "3100=1.0", "5100=1.0");
        assertThat(new Run(rule("duration(500) " + body)).feed("100=1 200=2").result())
                .isEqualTo("700=2.0");
    }

    @Test
    void eachInstanceHasItsOwnArguments() {
        CompiledRule rule = rule(
                publishing(
                        "MeasurementEvent(value > foveaArgument0, node memberOf foveaArgument2) @0", "foveaArgument1"),
                Double.class,
                String.class,
                Set.class);
        assertThat(new Run(rule, 5.0, "a", Set.of("n")).feed("1=3 2=7").result())
                .isEqualTo("2=a");
        assertThat(new Run(rule, 1.0, null, Set.of("n")).feed("1=3").result()).isEqualTo("1=null");
        assertThat(new Run(rule, 1.0, "c", Set.of("m")).feed("1=3").result()).isEmpty();
    }

    @Test
    void anArgumentMayBeAccumulated() {
        String when =
                "accumulate(MeasurementEvent($v : value) @0; $s : sum(foveaArgument0), $m : max($v * foveaArgument0))";
        assertThat(new Run(rule(publishing(when, "$s + $m"), Double.class), 0.5)
                        .feed("1=4")
                        .result())
                .isEqualTo("1=2.5");
    }

    @Test
    void loadsWithoutOsgi() {
        assertThat(ServiceLoader.load(RuleEngine.class)).hasAtLeastOneElementOfType(DroolsEngine.class);
    }
}
