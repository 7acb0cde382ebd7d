package org.fovea.learning.internal.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.fovea.api.events.Demand;
import org.fovea.api.events.Event;
import org.fovea.api.events.FieldType;
import org.fovea.api.functions.Models;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.program.Input;
import org.fovea.api.program.Program;
import org.fovea.api.source.InputException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PipelineTest {
    private static final String SUMS =
            "sums: {operator: window, from: V, range: 10 events, aggregate: {total: sum(value)}}\n";

    @Test
    void formulasCallFunctionsModelsAndTablesAndNameTheVersions() {
        Bench bench = Bench.of("""
                c:
                  operator: compute
                  from: V
                  where: value > 0
                  set:
                    level: roundTenth(value)
                    step: unitStep(level - 0.5)
                    half: Learning.sigmoid(0)
                    far: distance = distance([0, 0], [3, 4]); distance
                    expert: lookup("fire-expert", [level, 0.5, level], "probability")
                """).feed("V", "1 a -1, 2 a 0.75");

        assertThat(bench.told("level", "step", "half", "far", "expert", "modelVersions"))
                .containsExactly("0.8 1 0.5 5 0.8 {fire-expert=0}");
    }

    @Test
    void aFunctionOfTheFormulasOwnWinsOverALibrarys() {
        Bench bench = Bench.of("""
                c:
                  operator: compute
                  from: V
                  set:
                    far: def distance(a, b) { b - a }; distance(1, value) + sigmoid(0)
                """).feed("V", "1 a 4");

        assertThat(bench.told("far")).containsExactly("3.5");
    }

    @Test
    void aFormulaMayHaveLinesCommentsAndNamesOfItsOwn() {
        Bench bench = Bench.of("""
                c:
                  operator: compute
                  from: V
                  set:
                    value: |
                      twice = value * 2  // a comment
                      total = 0
                      foreach (part : [twice, 1]) { total += part; }
                      total
                """).feed("V", "1 a 3");

        assertThat(bench.problems()).isEmpty();
        assertThat(bench.told("value")).containsExactly("7");
    }

    @Test
    void itAsksForTheFieldsThatItReadsWithoutDisputingTheirTypes() {
        Program program = Bench.compile("""
                large: {operator: compute, from: Order, where: amount > 100 && time > 0}
                sums: {operator: window, from: large, key: shop, range: 1h, aggregate: {total: sum(amount)}}
                best: {operator: top-k, from: sums, k: 1, by: total}
                """, Models.NONE);
        Map<String, FieldType> fields = Map.of("amount", FieldType.ANY, "shop", FieldType.ANY);
        Demand own = new Demand(false, Map.of("Order", fields));
        Demand other = new Demand(false, Map.of("Order", Map.of("shop", FieldType.TEXT)));

        assertThat(program.inputs()).containsExactly(new Input.Readings("Order", Set.of(), fields));
        assertThat(Demand.union(List.of(own, other, own)).types())
                .isEqualTo(Map.of("Order", Map.of("amount", FieldType.ANY, "shop", FieldType.TEXT)));
    }

    @Test
    void aFaultyEventCostsOnlyItself() {
        Bench bench = Bench.of("c:\n  operator: compute\n  from: V\n  set:\n    tail: node.substring(2)")
                .feed("V", "1 abc 1, 2 a 1, 3 abd 1");

        assertThat(bench.told("tail")).containsExactly("c", "d");
        assertThat(bench.problems()).singleElement().asString().startsWith("6: ");
    }

    @Test
    void aNewVersionKeepsTheStateOfUnchangedSteps() {
        Bench bench = Bench.of(SUMS + SUMS.replace("sums", "other")).feed("V", "1 a 1");
        bench.replaceBy(Bench.compile(SUMS + SUMS.replace("sums", "other").replace("10", "9"), Models.NONE));

        assertThat(bench.feed("V", "2 a 2").told("output", "value")).endsWith("sums 3", "other 2");
    }

    @Test
    void aBundlesOperatorLivesThroughTheWholeCycle() {
        List<String> calls = new ArrayList<>();
        Bench bench = Bench.of("late: {operator: delay, from: [A, B]}", new Delay(calls));

        bench.feed("B", "1 a 7").advanceTo(5000).finish();

        assertThat(calls).containsExactly("init [A, B]", "open", "push 1", "heartbeat 2000", "done", "close");
        assertThat(bench.told("time", "value")).containsExactly("2 7");
        assertThatThrownBy(() -> Bench.of("late: {operator: delay, from: A}", new Delay(calls)))
                .hasMessageContaining("delay needs at least 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {operator: windw, from: V}                                                 | window
            {operator: compute}                                                        | from
            {operator: compute, from: s}                                               | only those above
            {operator: compute, from: sums, where: totl > 1}                           | no field or variable totl
            {operator: compute, from: V, where: value >}                               | p.yaml:3:
            {operator: compute, from: V, were: value > 1}                              | were
            {operator: compute, from: V, where: 'predict("none", 1) > 0'}              | none
            {operator: score, from: V, model: none}                                    | none
            {operator: window, from: V, range: 5, aggregate: {n: count()}}             | 20 events
            {operator: window, from: V, range: 5s, slide: 2 events, aggregate: {}}     | both durations
            {operator: window, from: V, range: 5s, aggregate: {n: mode(value)}}        | no aggregate mode
            {operator: top-k, from: V, k: 0}                                           | from 1 to
            {operator: sequence, from: V, pattern: A B, symbols: {A: {}}}              | found 'B'
            {operator: sequence, from: V, pattern: A*, symbols: {A: {}}}               | no event at all
            {operator: sequence, from: V, pattern: '(A{99}){99}', symbols: {A: {}}}    | 1000 symbols
            {operator: slope-one, from: V, mode: tumbling}                             | every
            """)
    void aMistakeIsNamedAtItsLine(String step, String message) {
        assertThatThrownBy(() -> Bench.of(SUMS + "s: " + step))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("p.yaml:3:")
                .hasMessageContaining(message);
    }

    @Test
    void aDamagedPipelineRunsOrIsRefused() {
        String sound = SUMS + """
                big: {operator: compute, from: [sums, {template: t}], where: total > 1, set: {x: 'Math.abs(-value)'}}
                top: {operator: top-k, from: big, k: 2, every: 5s}
                run: {operator: sequence, from: top, pattern: 'A (A|B){1,2}', symbols: {A: {when: rank == 1}, B: {}}}
                """;
        Random random = new Random(3);
        int refused = 0;
        for (int round = 0; round < 600; round++) {
            int at = random.nextInt(sound.length());
            int from = random.nextInt(sound.length());
            String damaged = sound.substring(0, at)
                    + sound.substring(from, Math.min(sound.length(), from + random.nextInt(3)))
                    + sound.substring(Math.min(sound.length(), at + random.nextInt(4)));
            try {
                Bench.of(damaged).feed("V", "1 a 1, 2 a 2, 7 a 3").finish();
            } catch (InputException e) {
                assertThat(e.getMessage()).as(damaged).startsWith("p.yaml");
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 590);
    }

    /** Repeats an event's value a second later. */
    private record Delay(List<String> calls) implements StreamOperator, StreamOperator.Plan {
        @Override
        public String name() {
            return "delay";
        }

        @Override
        public int leastInputs() {
            return 2;
        }

        @Override
        public Plan init(Setting settings, Context context) {
            calls.add("init " + context.inputs().stream().map(Schema::name).toList());
            return this;
        }

        @Override
        public List<String> fields() {
            return List.of();
        }

        @Override
        public Instance open(StreamOperator.Output output, @Nullable Object state) {
            calls.add("open");
            Deque<Event> waiting = new ArrayDeque<>();
            return new Instance() {
                @Override
                public void push(int input, Event event) {
                    calls.add("push " + input);
                    waiting.add(event);
                }

                @Override
                public long nextHeartbeat() {
                    return waiting.isEmpty() ? NEVER : waiting.element().time() + 1000;
                }

                @Override
                public void heartbeat(long time) {
                    calls.add("heartbeat " + time);
                    output.emit(null, waiting.remove().value(), Map.of());
                }

                @Override
                public void done() {
                    calls.add("done");
                }

                @Override
                public void close() {
                    calls.add("close");
                }
            };
        }
    }
}
