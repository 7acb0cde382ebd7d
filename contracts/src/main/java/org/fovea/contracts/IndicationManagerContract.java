package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Indication;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises of an {@link IndicationManager}. */
public abstract class IndicationManagerContract {
    protected abstract IndicationManager manager();

    @Test
    public void indicationsGoByTimeAndThenByNodes() {
        EventBatch events = Pumps.loads(Map.of("t:p1", List.of(10, 95), "t:p2", List.of(90), "t:p10", List.of(90)));

        assertThat(raised(Pumps.OVERLOAD, events).indications())
                .containsExactly(
                        Pumps.indication("t:p2", 0),
                        Pumps.indication("t:p10", 0),
                        Pumps.indication("t:p1", 5000),
                        Pumps.indication("t:p1", 10_000));
    }

    @Test
    public void aRulesErrorIsAProblemWithItsPlace() {
        ScenarioTemplate faulty = Pumps.deploy(
                Pumps.TEMPLATE.replace("publishIndication(\"$${{pump}}\")", "publishIndication(new HashSet())"));

        IndicationProcessing.Raised raised = raised(faulty, Pumps.oneOverload());

        assertThat(raised.indications()).isEmpty();
        assertThat(raised.problems())
                .map(problem -> problem.phase() + " " + problem.time() + " "
                        + problem.position().line())
                .containsExactly("1 10000 9", "1 15000 9", "1 20000 9");
    }

    @Test
    public void aTemplateThatLacksAStreamFailsToStart() {
        ScenarioTemplate idle = Pumps.watchingANodeWithoutStreams();

        assertThatThrownBy(() -> manager().start(idle, 0, Budgets.DEFAULTS))
                .isInstanceOfSatisfying(
                        TemplateException.class,
                        error -> assertThat(error.lacksKnowledge()).isTrue());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    public void cuttingResumingAndThreadsChangeNothing(int seed) {
        Random random = new Random(seed);
        EventBatch events = Pumps.randomLoads(random);
        List<Indication> indications = new ArrayList<>();
        IndicationProcessing processing = manager().start(Pumps.OVERLOAD, 0, Budgets.DEFAULTS);
        try (Workers workers = new Workers(seed)) {
            long from = 0;
            for (long until : Pumps.cuts(random)) {
                indications.addAll(processing
                        .advance(Pumps.between(events, from, until), until, workers)
                        .indications());
                if (random.nextBoolean()) {
                    TopologyState state = processing.snapshot();
                    processing.close();
                    processing = manager().resume(Pumps.OVERLOAD, state, Budgets.DEFAULTS);
                }
                from = until;
            }
        }
        processing.close();

        assertThat(indications)
                .isNotEmpty()
                .isEqualTo(raised(Pumps.OVERLOAD, events).indications());
    }

    private IndicationProcessing.Raised raised(ScenarioTemplate template, EventBatch events) {
        try (IndicationProcessing processing = manager().start(template, 0, Budgets.DEFAULTS)) {
            return processing.advance(events, Pumps.END, Workers.SINGLE);
        }
    }
}
