package org.fovea.kernel.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.drools.internal.DroolsEngine;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each engine can take over from itself and from the other, at any point and any number of times. */
class ResumeAcrossEnginesTest {
    @Test
    void randomRules() throws UnsupportedRuleException {
        compareRandomRules(4, Integer.getInteger("fovea.seeds", 40));
    }

    @Test
    @Tag("slow")
    void manyRandomRules() throws UnsupportedRuleException {
        compareRandomRules(5, 2000);
    }

    private static void compareRandomRules(long seed, int count) throws UnsupportedRuleException {
        Random random = new Random(seed);
        int fired = 0;
        for (int rule = 0; rule < count; ) {
            RuleSource source = RandomRule.next(random);
            if (source.endless()) {
                fired += compare(source, random) ? 1 : 0;
                rule++;
            }
        }
        assertThat(fired).as("rules that fired").isGreaterThan(count / 3);
    }

    private static boolean compare(RuleSource source, Random random) throws UnsupportedRuleException {
        List<CompiledRule> engines = List.of(new KernelEngine().compile(source), new DroolsEngine().compile(source));
        boolean fired = false;
        for (int rarity : new int[] {1, 4, 15}) {
            Trial trial = Trial.random(random, 2, 80);
            List<String> expected = trial.step(engines.get(0));
            CompiledRule relay = (instances, start, agenda) -> new Relay(engines, instances, agenda, random, rarity);
            assertThat(trial.step(relay)).as(source.body().text()).isEqualTo(expected);
            fired |= !expected.isEmpty();
        }
        return fired;
    }

    /** Now and then, between two instants, hands an instance over to a new group on an engine chosen at random. */
    private static final class Relay implements RuleGroup {
        private final List<CompiledRule> engines;
        private final List<RuleBinding> instances;
        private final Agenda agenda;
        private final Random random;
        private final int rarity;
        private final RuleGroup[] groups;
        private final long[] fired;
        private final long[] due;
        private final List<List<HeldEvent>> arrivals = new ArrayList<>();

        Relay(List<CompiledRule> engines, List<RuleBinding> instances, Agenda agenda, Random random, int rarity) {
            this.engines = engines;
            this.instances = instances;
            this.agenda = agenda;
            this.random = random;
            this.rarity = rarity;
            this.groups = instances.stream().map(instance -> newGroup()).toArray(RuleGroup[]::new);
            this.fired = new long[groups.length];
            this.due = new long[groups.length];
            instances.forEach(instance -> arrivals.add(new ArrayList<>()));
        }

        @Override
        public void insert(int instance, int slot, MeasurementEvent event) {
            arrivals.get(instance).add(new HeldEvent(slot, event));
        }

        /** The trial knows only the due time from before the hand-over, so the new one is checked here. */
        @Override
        public long fire(int instance, long time) {
            if (time > 0 && random.nextInt(rarity) == 0) {
                long position = random.nextBoolean() ? time : fired[instance] + 1;
                List<HeldEvent> held = groups[instance].held(instance, position);
                groups[instance].close();
                groups[instance] = newGroup();
                due[instance] = groups[instance].resume(instance, held, position);
                assertThat(due[instance]).isGreaterThanOrEqualTo(position);
            }
            while (due[instance] < time) {
                due[instance] = groups[instance].fire(instance, due[instance]);
            }
            List<HeldEvent> waiting = arrivals.get(instance);
            if (due[instance] == time || !waiting.isEmpty()) {
                waiting.forEach(arrival -> groups[instance].insert(instance, arrival.slot(), arrival.event()));
                waiting.clear();
                due[instance] = groups[instance].fire(instance, time);
            }
            fired[instance] = time;
            return due[instance];
        }

        @Override
        public List<HeldEvent> held(int instance, long position) {
            return groups[instance].held(instance, position);
        }

        @Override
        public long resume(int instance, List<HeldEvent> held, long position) {
            return groups[instance].resume(instance, held, position);
        }

        @Override
        public void close() {
            List.of(groups).forEach(RuleGroup::close);
        }

        private RuleGroup newGroup() {
            return engines.get(random.nextInt(engines.size())).instantiate(instances, 0, agenda);
        }
    }
}
