package org.fovea.kernel.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.api.engine.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Groups and batches that are large enough to be shared out among threads. */
class ScanTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "MeasurementEvent($v : value > 6.5, $n : node) @0",
                "$e : MeasurementEvent(value > 6) over window:length(2) @1",
                "Number($d : doubleValue > 3) from accumulate(MeasurementEvent($v : value) over window:length(2) @0, drop($v))",
                "accumulate(MeasurementEvent($v : value) over window:time(3s) @0; $a : average($v); $a < 1)",
                "accumulate(MeasurementEvent($v : value) over window:time(15m) @0; $a : average($v), $m : max($v); $a < #0)"
                        + " $e : MeasurementEvent(value > $m - 4) over window:time(3s) @2"
            })
    void threadsAndCutsChangeNothing(String when) throws UnsupportedRuleException {
        CompiledRule rule = new KernelEngine().compile(Rules.source("", "when " + when + " then end", true));
        Random random = new Random(when.length());
        Trial trickle = Trial.random(random, 300, 20_000, 1);
        assertThat(trickle.scan(rule, random, 100_000, Workers.SINGLE))
                .isNotEmpty()
                .isEqualTo(trickle.step(rule));
        Trial ticking = Trial.random(random, 900, 1000).ticking(random, 12);
        List<String> ticked = ticking.step(rule);
        assertThat(ticking.scanAndResume(rule, random, 6)).isNotEmpty().isEqualTo(ticked);
        try (Workers two = new Workers(2);
                Workers five = new Workers(5)) {
            assertThat(ticking.scan(rule, random, 2, two)).isEqualTo(ticked);
            for (int instances : new int[] {65, 1100, 4500}) {
                Trial trial = Trial.random(random, instances, 50_000);
                List<String> stepped = trial.step(rule);

                assertThat(stepped).hasSizeGreaterThan(100);
                assertThat(trial.scan(rule, random, 300, Workers.SINGLE)).isEqualTo(stepped);
                assertThat(trial.scan(rule, random, 3, two)).isEqualTo(stepped);
                assertThat(trial.scan(rule, random, 2, five)).isEqualTo(stepped);
            }
        }
    }

    @Test
    void eventsInTheOrderOfTheInstancesGiveTheSameMatches() throws UnsupportedRuleException {
        Random random = new Random(7);
        int fired = 0;
        try (Workers two = new Workers(2)) {
            for (int count = 0; count < 25; count++) {
                RuleSource source = Rules.onOneSlot(RandomRule.next(random));
                CompiledRule rule = new KernelEngine().compile(source);
                Trial trial = Trial.random(random, 900, 1000).onOneSlot(random).ticking(random, 10);
                List<String> stepped = trial.step(rule);

                assertThat(trial.scan(rule, random, 4, Workers.SINGLE))
                        .as(source.body().text())
                        .isEqualTo(stepped);
                assertThat(trial.scanWhole(rule, two)).as(source.body().text()).isEqualTo(stepped);
                fired += stepped.isEmpty() ? 0 : 1;
            }
        }
        assertThat(fired).isGreaterThan(10);
    }
}
