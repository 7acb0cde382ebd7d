package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Area;
import org.fovea.api.model.Indication;
import org.fovea.api.processing.Budgets;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.Variables;
import org.fovea.api.topology.Topology;
import org.fovea.api.topology.TopologyHost;
import org.fovea.api.topology.TopologyRunner;
import org.fovea.api.topology.TopologyState;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises of a {@link TopologyRunner}. */
public abstract class TopologyRunnerContract {
    protected abstract TopologyRunner runner();

    @Test
    public void aReaderOfAnInterimStreamFiresAtItsWritersInstant() {
        assertThat(run(rules(Pumps.OVERLOAD), Pumps.oneOverload(), List.of(Pumps.END)).indications)
                .containsExactly(
                        Pumps.indication("t:p1", 10_000),
                        Pumps.indication("t:p1", 15_000),
                        Pumps.indication("t:p1", 20_000));
    }

    @Test
    public void nothingFiresAtTheLimitOrLater() {
        assertThat(run(rules(Pumps.OVERLOAD), Pumps.oneOverload(), List.of(15_000L)).indications)
                .containsExactly(Pumps.indication("t:p1", 10_000));
    }

    @Test
    public void oneInstantGoesInTheBuildersOrder() {
        EventBatch events = Pumps.loads(Map.of("t:p2", List.of(90), "t:p10", List.of(90)));
        List<RuleInstance> reversed = new ArrayList<>(rules(Pumps.OVERLOAD));
        Collections.reverse(reversed);

        assertThat(run(rules(Pumps.OVERLOAD), events, List.of(Pumps.END)).indications)
                .containsExactly(Pumps.indication("t:p2", 0), Pumps.indication("t:p10", 0));
        assertThat(run(reversed, events, List.of(Pumps.END)).indications)
                .containsExactly(Pumps.indication("t:p10", 0), Pumps.indication("t:p2", 0));
    }

    @Test
    public void aCycleOfStreamsIsRefused() {
        List<RuleInstance> rules = rules(Pumps.OVERLOAD);
        RuleInstance reader = rules.get(0);
        RuleInstance loop = new RuleInstance(
                reader.template(), reader.rule(), reader.binding(), rules.get(1).output());

        assertThatThrownBy(() -> runner().start(List.of(loop), 0, new Host())).isInstanceOf(TemplateException.class);
    }

    @Test
    public void aRulesErrorGoesToTheHostAndTheRestGoesOn() {
        ScenarioTemplate faulty = Pumps.deploy(Pumps.TEMPLATE.replace(
                "then publishIndication",
                "then if (CONTEXT.getTime() == 15) CONTEXT.get(\"$$limit\"); publishIndication"));

        Host host = run(rules(faulty), Pumps.oneOverload(), List.of(Pumps.END));

        assertThat(host.failures).containsExactly(15_000L);
        assertThat(host.indications)
                .containsExactly(Pumps.indication("t:p1", 10_000), Pumps.indication("t:p1", 20_000));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    public void cuttingAndResumingChangeNothing(int seed) {
        Random random = new Random(seed);
        EventBatch events = Pumps.randomLoads(random);
        List<RuleInstance> rules = rules(Pumps.OVERLOAD);
        Host host = new Host();
        Topology topology = runner().start(rules, 0, host);
        long from = 0;
        for (long until : Pumps.cuts(random)) {
            topology.advance(Pumps.between(events, from, until), until, Workers.SINGLE);
            if (random.nextBoolean()) {
                TopologyState state = topology.snapshot();
                assertThat(state.position()).isEqualTo(until);
                topology.close();
                topology = runner().resume(rules, state, host);
            }
            from = until;
        }
        topology.close();

        assertThat(host.indications).isNotEmpty().isEqualTo(run(rules, events, List.of(Pumps.END)).indications);
    }

    private Host run(List<RuleInstance> rules, EventBatch events, List<Long> cuts) {
        Host host = new Host();
        try (Topology topology = runner().start(rules, 0, host)) {
            long from = 0;
            for (long until : cuts) {
                topology.advance(Pumps.between(events, from, until), until, Workers.SINGLE);
                from = until;
            }
        }
        return host;
    }

    private static List<RuleInstance> rules(ScenarioTemplate template) {
        Map<String, Object> reserved = new HashMap<>(template.parameters());
        reserved.put(Variables.INDICATION_NODES, Area.of(Pumps.NODES));
        return template.indication()
                .builder()
                .build(new ProcessingContext(template.knowledge(), reserved, new HashMap<>()));
    }

    private static final class Host implements TopologyHost {
        private final List<Indication> indications = new ArrayList<>();
        private final List<Long> failures = new ArrayList<>();

        @Override
        public @Nullable ProcessingContext context() {
            return null;
        }

        @Override
        public void indicate(Indication indication) {
            indications.add(indication);
        }

        @Override
        public int firingBudget() {
            return Budgets.DEFAULTS.firings();
        }

        @Override
        public void firing(RuleInstance rule, long time, Supplier<Map<String, @Nullable Object>> variables) {}

        @Override
        public void failed(long time, TemplateException error) {
            failures.add(time);
        }
    }
}
