package org.fovea.kernel.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.MeasurementEvent;
import org.junit.jupiter.api.Test;

class KernelEngineTest {
    private static final List<Object> ARGUMENTS = List.of(30.0, 1, 1L, "t:a", true, Set.of());

    private final KernelEngine engine = new KernelEngine();

    @Test
    void aTimeWindowDropsAnEventAtExactlyItsAge() throws Exception {
        assertThat(run(
                        "when accumulate(MeasurementEvent($v : value) over window:time(90s) @0; $a : average($v)) then end",
                        200_000,
                        0,
                        10,
                        60_000,
                        20,
                        90_000,
                        60))
                .containsExactly(
                        "0 #0 fires[$a=Double:10.0]",
                        "60000 #0 fires[$a=Double:15.0]",
                        "90000 #0 fires[$a=Double:40.0]",
                        "150000 #0 fires[$a=Double:60.0]");
    }

    @Test
    void aCountFiresAtTheStartButNotAtTheEnd() throws Exception {
        assertThat(run(
                        "when accumulate(MeasurementEvent() over window:time(2s) @0; $n : count()) then end",
                        3000,
                        1000,
                        1))
                .containsExactly("0 #0 fires[$n=Long:0]", "1000 #0 fires[$n=Long:1]");
    }

    @Test
    void constraintsFilterBeforeALengthWindowCounts() throws Exception {
        assertThat(run(
                        "when accumulate(MeasurementEvent(value < #0, $v : value) over window:length(2) @0; $s : sum($v)) then end",
                        10,
                        0,
                        1,
                        1,
                        99,
                        2,
                        2,
                        3,
                        4))
                .containsExactly("0 #0 fires[$s=Double:1.0]", "2 #0 fires[$s=Double:3.0]", "3 #0 fires[$s=Double:6.0]");
    }

    @Test
    void eventsOfOneInstantFireInOrderOfArrival() throws Exception {
        assertThat(run("when MeasurementEvent($v : value > 1) @0 then CONTEXT.publish($v); end", 10, 5, 3, 5, 1, 5, 2))
                .containsExactly(
                        "5 #0 fires[$v=Double:3.0]",
                        "5 #0 publish[Double:3.0]",
                        "5 #0 fires[$v=Double:2.0]",
                        "5 #0 publish[Double:2.0]");
    }

    @Test
    void anErrorPointsAtTheLineOnWhichItsStatementBegins() throws Exception {
        String rule = """
                when MeasurementEvent($v : value) @0
                then

                  int zero = 0; // ;
                    CONTEXT.publish(
                      Math.floorDiv(1, zero));
                end""";

        assertThat(run(rule, 10, 5, 3))
                .containsExactly(
                        "5 #0 fires[$v=Double:3.0]", "5 #0 fails test.sptl:6:5: ArithmeticException: / by zero");
    }

    @Test
    void whatTheAgendaThrowsReachesTheCallerUnchanged() throws Exception {
        RuntimeException budget = new IllegalStateException("too many firings");
        Transcript agenda = new Transcript() {
            @Override
            public void firing(Supplier<Map<String, Object>> variables) {
                throw budget;
            }
        };
        RuleGroup group = engine.compile(Rules.source("when MeasurementEvent() @0 then end"))
                .instantiate(List.of(binding()), 0, agenda);
        group.insert(0, 0, new MeasurementEvent("t:a", 0, 1, null));

        assertThatThrownBy(() -> group.fire(0, 0)).isSameAs(budget);
        assertThat(agenda.lines()).isEmpty();
    }

    @Test
    void aGroupWithoutInstancesFindsNothing() throws Exception {
        Trial trial = Trial.random(new Random(1), 2, 50);
        CompiledRule rule = engine.compile(Rules.source("when MeasurementEvent() @0 then end"));

        assertThat(new Trial(List.of(), trial.events(), trial.end()).scan(rule, new Random(1), 3, Workers.SINGLE))
                .isEmpty();
    }

    @Test
    void isFoundWithoutOsgi() {
        assertThat(ServiceLoader.load(RuleEngine.class)).hasAtLeastOneElementOfType(KernelEngine.class);
    }

    /** Runs a rule both ways over pairs of time and value in slot 0. */
    private List<String> run(String body, long end, int... pairs) throws UnsupportedRuleException {
        EventBatch.Builder events = new EventBatch.Builder(0);
        for (int i = 0; i < pairs.length; i += 2) {
            events.add(pairs[i], 0, pairs[i + 1], null);
        }
        CompiledRule rule = engine.compile(Rules.source(body));
        Trial trial = new Trial(List.of(binding()), events.build(), end);
        List<String> stepped = trial.step(rule);
        assertThat(trial.scan(rule, new Random(1), 2, Workers.SINGLE)).isEqualTo(stepped);
        return stepped;
    }

    private static RuleBinding binding() {
        return new RuleBinding(
                IntStream.range(0, Rules.SLOTS)
                        .<StreamRef>mapToObj(stream -> new StreamRef.External(stream, "t:a", "Reading"))
                        .toList(),
                ARGUMENTS);
    }
}
