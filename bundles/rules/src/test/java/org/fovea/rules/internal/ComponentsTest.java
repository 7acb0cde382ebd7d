package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComponentsTest {
    private static final String EVENTS = """
            events:
              Any: {attributes: {k: string, x: integer}}
              A: {extends: Any}
              B: {extends: Any}
              C: {extends: Any}
            correlations:
              all: {same: {Any: 1}}
            """;

    private static final String CHILD = """
            patterns:
              twice:
                inputs: {least: integer}
                per: all
                graph:
                  first: {on: B, if: x >= $least, sticky: true}
                  second: {after: first, on: B, if: x >= $least}
                  hit: {after: second, signal: {least: $least}, reset: true}
            """;

    /** One stateful rule, in which {@code say(words)} stands for an action's settings. */
    private static Run graph(String components) {
        return Run.of(EVENTS + CHILD + "infrastructure:\n  rule:\n    per: all\n    graph:\n"
                + components
                        .replaceAll("say\\((.*)\\)", "emit: LogEntry, with: {text: \"$1\"}")
                        .indent(6));
    }

    @ParameterizedTest
    @CsvSource({"and, 1 ran;2 ran", "or, 0 ran;1 ran;2 ran", "xor, 0 ran"})
    void anInputCombinesItsEdges(String connective, String expected) {
        Run run = graph("a: {on: A}\nb: {on: B}\nact: {after: a " + connective + " b, say(ran)}");

        assertThat(run.send("A", "B", "A", "C").said()).containsExactly(expected.split(";"));
    }

    @Test
    void everyCaseThatHoldsSetsItsPortOrElseTheDefault() {
        Run run = graph("""
                level: {on: A, cases: {warm: x > 1, hot: x > 2}}
                warm: {after: level.warm, say(warm)}
                hot: {after: level.hot, say(hot)}
                cold: {after: level.default, say(cold)}""");

        assertThat(run.send("A x: 3", "A x: 2", "A x: 1").said())
                .containsExactly("0 warm", "0 hot", "1 warm", "2 cold");
    }

    @Test
    void aLapsedPreconditionClearsEvenAStickyPort() {
        Run run = graph("""
                a: {on: A, if: x == 1}
                b: {after: a, on: B, sticky: true}
                c: {after: b, on: C}
                act: {after: c, say(ran)}""");

        assertThat(run.send("A x: 1", "B", "C", "A x: 0", "A x: 1", "C").said()).containsExactly("2 ran");
    }

    @Test
    void aStartRestartsATimerAndALapseDoesNotCancelIt() {
        Run run = graph("a: {on: A, if: x == 1}\nclock: {timer: 5m, start: a}\nact: {after: clock, say(fired)}");

        assertThat(run.send("A x: 1", "A x: 1", "A x: 0").at(20).said()).containsExactly("6 fired");
    }

    @Test
    void oneEventStopsATimerAndThenStartsIt() {
        Run run = graph("""
                a: {on: A}
                clock: {timer: 5m, start: a, stop: a}
                alive: {after: clock.notFired, say(alive)}
                dead: {after: clock.fired, say(dead)}""");

        assertThat(run.send("A", "A").at(20).said()).containsExactly("1 alive", "6 dead");
    }

    @Test
    void aSchedulerOfASessionCountsFromItsFirstEvent() {
        Run run = graph("tick: {every: 10m}\nact: {after: tick, say({count(A)})}");

        assertThat(run.at(0).at(3).send("A", "A").at(24).said()).containsExactly("13 2", "23 2");
    }

    @Test
    void aResetClearsPortsAndTimersButKeepsEventsAndSilence() {
        Run run = graph("""
                a: {on: A}
                clock: {timer: 3m, start: a}
                late: {after: clock, say(late)}
                b: {after: a, on: B}
                act: {after: b, say({count(A)}), reset: true, silence: 4m}""");

        assertThat(run.send("A", "B", "B", "A", "B", "A", "B").at(20).said()).containsExactly("1 1", "6 3");
    }

    @Test
    void theWindowIncludesItsStartAndLeavesPortsAlone() {
        Run run = Run.of(EVENTS + """
                infrastructure:
                  rule:
                    per: all
                    window: 2m
                    graph:
                      a: {on: A}
                      b: {after: a, on: B}
                      act: {after: b, emit: LogEntry, with: {text: "{count(A)} {A.x}"}}
                """);

        assertThat(run.send("A x: 1", "A x: 2", "B", "B", "B").said()).containsExactly("2 2 2", "3 1 2", "4 0 ");
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 0"})
    void aFailureLeavesThePortsAndTheOtherComponents(boolean ignore, int problems) {
        Run run = graph("""
                a: {on: A, if: 1 / x > 0, ignoreErrors: %s}
                other: {on: A}
                one: {after: other, say(other)}
                b: {after: a, on: B}
                two: {after: b, say(still)}""".formatted(ignore));

        assertThat(run.send("A x: 1", "A x: 0", "B").texts()).containsExactly("0 other", "1 other", "2 still");
        assertThat(run.host().problems)
                .hasSize(problems)
                .allMatch(problem -> problem.endsWith("rule rule: division by zero"));
    }

    @ParameterizedTest
    @CsvSource({
        "description: plain, 3 1",
        "recalculate: true, 3 5",
        "resetOnActivate: true, 4 5",
    })
    void aSubPatternKeepsOrRenewsItsInputsAndState(String option, String first) {
        Run run = graph("a: {on: A}\nsub: {after: a, pattern: twice, with: {least: x}, as: {least: used}, " + option
                + "}\nact: {after: sub, say({used})}");

        assertThat(run.send("A x: 1", "B x: 9", "A x: 5", "B x: 9", "B x: 9").said())
                .containsExactly(first);
    }

    @Test
    void aDisabledSubPatternForgetsAndTheEnablingEventIsNotForwarded() {
        Run run = graph(
                "a: {on: Any, if: x > 0}\nsub: {after: a, pattern: twice, with: {least: 0}}\nact: {after: sub, say(hit)}");

        assertThat(run.send("B x: 1", "B x: 1", "A x: 0", "B x: 1", "B x: 1", "B x: 1")
                        .said())
                .containsExactly("5 hit");
    }

    @Test
    void aResetWithinASubPatternSparesItsParent() {
        Run run = graph("""
                a: {on: A}
                sub: {pattern: twice, with: {least: 0}}
                c: {after: a and sub, on: C}
                act: {after: c, say(hit)}""");

        assertThat(run.send("A", "B x: 1", "C", "B x: 1", "B x: 1", "C").said()).containsExactly("5 hit");
    }

    @Test
    void aPatternMayContainItselfAfterAPrecondition() {
        Run run = Run.of(EVENTS + """
                patterns:
                  run:
                    text: if {n} come in a row
                    inputs: {n: integer}
                    per: all
                    graph:
                      one: {on: A, cases: {last: x > 0 and $n == 1, more: x > 0 and $n > 1}}
                      rest: {after: one.more, pattern: run, with: {n: $n - 1}}
                      hit: {after: one.last or rest, signal: {}}
                rules:
                  r: {if: run, with: {n: 3}, then: {do: log, with: {message: hit}}}
                """);

        assertThat(run.send("A x: 1", "A x: 1", "A x: 0", "A x: 1", "A x: 1", "A x: 1")
                        .said())
                .containsExactly("5 hit");
    }
}
