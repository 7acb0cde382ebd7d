package org.fovea.drools.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fovea.drools.internal.Rules.publishing;
import static org.fovea.drools.internal.Rules.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.source.TemplateException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailureTest {
    /** {@code ~} stands for a line break. The readings are 1, 0 and 2, and only 0 fails. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            when E($v : value) @0~then~  int a = 2;~  if (a > 0) {~    CONTEXT.publish(~  a / (int) $v);~  }~end | 1=2 2!rule:5:5: ArithmeticException: / by zero 3=1
            when E($v : value) @0~then int a = 2 / (int) $v;~CONTEXT.publish(a); end | 1=2 2!rule:2:1: ArithmeticException: / by zero 3=1
            when E($v : value) @0~then~~  // a; b~~  if ($v == 0) CONTEXT.get("a");~end | 2!rule:6:3: get is not allowed here
            when E($v : value) @0 then~List.of(1).stream().map(String::valueOf).toList();~ if ($v == 0) CONTEXT.get("a"); end | 2!rule:3:2: get is not allowed here
            dialect "mvel" when E($v : value) @0~  then~CONTEXT.publish(($v == 0 ? null : "a").length()); end | 1=1 2!rule:2:3: a value is null 3=1
            ~ when E($v : value) @0~eval(2 / (int) $v > 0) then CONTEXT.publish($v); end | 1=1.0 2!rule:2:2: ArithmeticException: / by zero 3=2.0
            ~ when E($v : value, Math.floorDiv(2, (int) value) > 0) @0 then CONTEXT.publish($v); end | 1=1.0 2!rule:2:2: ArithmeticException: / by zero 3=2.0
            when accumulate(E($v : value) over window:length(2) @0; $s : last(2 / (int) $v)) then CONTEXT.publish($s); end | 1=2.0 2!rule:1:1: ArithmeticException: / by zero 2=2.0 3=1.0
            when $e : E() @0 $n : Integer() from Math.floorDiv(2, (int) $e.getValue()) then CONTEXT.publish($n); end | 1=2 2!rule:1:1: ArithmeticException: / by zero 3=1
            when E($v : value) @0 if ($v == 0) break[zero]~then CONTEXT.publish($v);~then[zero]~CONTEXT.get("a");~end | 1=1.0 2!rule:2:1: get is not allowed here 3=2.0
            """)
    void whatARuleThrowsIsReportedAtItsLineAndTheRuleGoesOn(String body, String expected) {
        Run run = new Run(rule(body.replace('~', '\n').replace("E(", "MeasurementEvent(")));
        assertThat(run.feed("1=1 2=0 3=2").result()).isEqualTo(expected);
    }

    @Test
    void theOtherMatchesOfTheInstantStillFire() {
        Run run = new Run(rule(publishing("MeasurementEvent($v : value) @0", "2 / (int) $v")));
        assertThat(run.feed("1=0 1=1").result()).isEqualTo("1!rule:1:1: ArithmeticException: / by zero 1=2");
    }

    @Test
    void theAgendaStopsARunawayWithItsOwnException() {
        RuntimeException stop = new IllegalStateException("too many firings");
        Run run =
                new Run(
                        rule(
                                "when $e : MeasurementEvent() @0 then CONTEXT.publish(1); if ($e.getValue() > 0) { update($e); } end")) {
                    private int firings;

                    @Override
                    public void firing(Supplier<Map<String, Object>> variables) {
                        if (++firings == 101) {
                            throw stop;
                        }
                    }
                };
        run.feed("1=1");
        assertThatThrownBy(() -> run.fire(1)).isSameAs(stop);
        assertThat(run.published()).hasSize(100);
        assertThat(run.feed("2=0").until(9)).hasSize(101).endsWith("2=1");
    }

    @Test
    void whatTheAgendaThrowsOnAFailureReachesTheCaller() {
        Run run = new Run(rule(publishing("MeasurementEvent(text.length() > 0) @0", "1"))) {
            @Override
            public void failed(TemplateException error) {
                throw error;
            }
        };
        assertThatThrownBy(() -> run.feed("1=1 1=2").result())
                .isInstanceOf(TemplateException.class)
                .hasMessage("rule:1:1: a value is null");
    }

    @Test
    void aFiringNamesAllItsVariablesInOrder() {
        List<String> seen = new ArrayList<>();
        String when = "$e : MeasurementEvent($b : value) @0 accumulate(MeasurementEvent($v : value) @0; $a : sum($v))";
        new Run(rule(publishing(when, "1"))) {
            @Override
            public void firing(Supplier<Map<String, Object>> variables) {
                seen.add(variables.get().toString());
            }
        }.feed("1=2").result();
        assertThat(seen).containsExactly("{$a=2.0, $b=2.0, $e=n@0.001=2.0}");
    }
}
