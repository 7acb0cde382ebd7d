package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.program.Operator;
import org.fovea.api.source.Document;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.rules.internal.application.Setting;
import org.junit.jupiter.api.Test;

class SessionsTest {
    private static final String COUNTING = "{per: set, on: A, emit: LogEntry, with: {text: '{count(A)}'}}";
    private static final String TIMING = """
            {per: set, graph: {a: {on: A, if: b == "start"}, clock: {timer: 30m, start: a},
                act: {after: clock, emit: LogEntry, with: {text: 'fired'}}}}""";

    private static String text(String set, String rule) {
        return """
                events:
                  A: {attributes: {a: string, b: string, c: string}}
                  Z: {extends: A}
                correlations:
                  byA: {same: {A: a}}
                  set: %s
                infrastructure:
                  rule: %s
                """.formatted(set, rule);
    }

    @Test
    void anEventWithoutAKeyStandsAlone() {
        assertThat(Run.of(text("{same: {A: a}}", COUNTING))
                        .send("A", "A", "A a: x", "A a: x")
                        .said())
                .containsExactly("0 1", "1 1", "2 1", "3 2");
    }

    @Test
    void aKeyMayHaveParts() {
        assertThat(Run.of(text("{same: {A: [a, b]}}", COUNTING))
                        .send("A a: x, b: y", "A a: x, b: z", "A a: x, b: y")
                        .said())
                .containsExactly("0 1", "1 1", "2 2");
    }

    @Test
    void bandsGroupByThemselvesAndANestedSetIsOne() {
        Run run = Run.of(text("{bands: [{set: byA}, {same: {A: b}}]}", COUNTING));

        assertThat(run.send("A a: x", "A b: x", "A a: x, b: x").said()).containsExactly("0 1", "1 1", "2 3");
    }

    @Test
    void theKnowledgeDecidesWhatIsAlike() {
        String turtle = """
                @prefix ex: <http://example.org/> .
                ex:vienna ex:called "Vienna", "Wien" .
                ex:graz ex:called "Graz" .
                """;
        Knowledge knowledge = new JenaKnowledgeBase()
                .read(List.of(new Document("places.ttl", turtle.getBytes(StandardCharsets.UTF_8))));
        Run run = new Run(Run.read(
                text("{alike: {A: a}, query: '?place ex:called ?key, ?VALUE'}", COUNTING),
                new Setting(Run.PLAIN.functions(), List.of(), knowledge, Map.of())));

        assertThat(run.send("A a: Wien", "A a: Graz", "A a: Vienna", "A a: Linz", "A a: Linz")
                        .said())
                .containsExactly("0 1", "1 1", "2 2", "3 1", "4 2");
    }

    @Test
    void ofTwoTimersTheEarlierSurvivesAMerge() {
        Run run = Run.of(text("{bands: [{same: {A: a}}, {same: {A: c}}]}", TIMING));

        run.send("A a: x", "A c: y, b: start", "A a: x, b: start", "A a: x, c: y")
                .at(99);

        assertThat(run.said()).containsExactly("31 fired");
    }

    @Test
    void idleSessionsAreFreed() {
        Run run = Run.of(text("{same: {A: a}, idle: 1h}", COUNTING)).at(0);
        int empty = run.storedBytes();
        for (int i = 0; i < 30; i++) {
            run.send("A a: key" + i);
        }
        assertThat(run.storedBytes()).isGreaterThan(empty + 30 * 20);

        run.at(60).send("A a: key0").at(200);

        assertThat(run.storedBytes()).as("only counters have grown").isLessThan(empty + 20);
        assertThat(run.engine().nextWake()).isEqualTo(Operator.NEVER);
        assertThat(run.send("A a: key0").said()).endsWith("60 2", "200 1");
    }

    @Test
    void aRunningTimerKeepsItsSession() {
        Run run = Run.of(text("{same: {A: a}, idle: 1m, until: Z}", TIMING));

        assertThat(run.send("A a: x, b: start", "Z a: x").at(99).said()).containsExactly("30 fired");
        assertThat(run.engine().nextWake()).isEqualTo(Operator.NEVER);
    }

    @Test
    void aLastEventEndsItsSession() {
        Run run = Run.of(text("{same: {A: a}, until: {Z: b == 'done'}}", COUNTING));

        assertThat(run.send("A a: x", "Z a: x", "Z a: x, b: done", "A a: x").said())
                .containsExactly("0 1", "1 2", "2 3", "3 1");
    }

    @Test
    void theCapsDropTheOldest() {
        Run run = Run.of(text("{same: {A: a}, maxEvents: 2, maxSessions: 2}", COUNTING));

        assertThat(run.send("A a: x", "A a: x", "A a: x", "A a: y", "A a: z", "A a: x")
                        .texts())
                .containsExactly("0 1", "1 2", "2 2", "3 1", "4 1", "5 1");
        assertThat(run.host().problems).hasSize(2).allMatch(problem -> problem.contains("over 2 sessions"));
    }

    @Test
    void eventsThatNoExpressionReadsAreNotKept() {
        Run run = Run.of(text("{same: {A: a}}", TIMING)).send("A a: x");
        int one = run.storedBytes();

        for (int i = 0; i < 50; i++) {
            run.send("A a: x");
        }

        assertThat(run.storedBytes()).isLessThan(one + 20);
    }

    @Test
    void aSchedulerFollowsTheResourceOfANewVersion() {
        String text =
                "resources: {beat: 10m}\ninfrastructure: {r: {every: $$beat, emit: LogEntry, with: {text: 'tick'}}}";

        Run run = Run.of(text).at(0).at(15).redeploy(text.replace("10m", "2m")).at(20);

        assertThat(run.said()).containsExactly("10 tick", "17 tick", "19 tick");
    }

    @Test
    void aSubPatternFollowsTheResourceOrDefaultOfANewVersion() {
        String text = text(
                        "{same: {A: a}}",
                        "{per: set, graph: {sub: {pattern: p, with: {b: $$b}}, act: {after: sub, emit: LogEntry, with: {text: 'hit'}}}}")
                + """
                resources: {b: old}
                patterns: {p: {per: set, inputs: {b: string, c: {type: string, default: old}}, on: A, if: event.b == $b and event.c == $c}}
                """;

        Run run = Run.of(text).send("A a: x, b: old, c: old");
        run.redeploy(text.replace("b: old", "b: new")).send("A a: x, b: new, c: old");
        run.redeploy(text.replace("old", "new")).send("A a: x, b: new, c: new");

        assertThat(run.said()).containsExactly("0 hit", "1 hit", "2 hit");
    }

    @Test
    void aNewVersionKeepsTheStateOfUnchangedRules() {
        String first = text("{same: {A: a}}", TIMING) + "  other: " + TIMING.replace("fired", "other");
        Run run = Run.of(first).send("A a: x, b: start");

        run.redeploy(first.replace("'other'", "'changed'")).at(99);

        assertThat(run.said()).containsExactly("30 fired");
    }
}
