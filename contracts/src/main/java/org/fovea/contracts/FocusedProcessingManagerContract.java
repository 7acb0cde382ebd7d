package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.Iteration;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.processing.IterationTrace;
import org.fovea.api.processing.SituationState;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The promises of a {@link FocusedProcessingManager}. */
public abstract class FocusedProcessingManagerContract {
    protected abstract FocusedProcessingManager manager();

    @Test
    public void anIterationPublishesAndAsksForItsNextRegistration() {
        IterationOutcome outcome =
                manager().iterate(Pumps.OVERLOAD, iteration(state(1, Map.of()), 90, Budgets.DEFAULTS));

        assertThat(outcome.interimResults()).hasToString("[{hot=[t:p2]}]");
        assertThat(outcome.next()).isInstanceOfSatisfying(IterationOutcome.Continue.class, next -> {
            assertThat(next.frame()).isEqualTo(new TimeFrame(10_000, 20_000));
            assertThat(next.locked()).containsExactly("t:p2");
            assertThat(next.focus()).containsExactly("t:p2", "t:p3");
            assertThat(next.context()).containsEntry("$$frames", 1);
        });
    }

    @Test
    public void aLaterIterationGoesOnFromItsContextAndCanEndTheSituation() {
        IterationOutcome outcome =
                manager().iterate(Pumps.OVERLOAD, iteration(state(5, Map.of("$$frames", 4)), 10, Budgets.DEFAULTS));

        assertThat(outcome.interimResults()).isEmpty();
        assertThat(outcome.next()).isInstanceOfSatisfying(IterationOutcome.Terminate.class, end -> {
            assertThat(end.values()).isEqualTo(Map.of("frames", 5));
            assertThat(end.falseSituation()).isFalse();
        });
    }

    @Test
    public void aTemplatesErrorIsAnOutcomeWithItsPlace() {
        IterationOutcome outcome =
                manager().iterate(Pumps.OVERLOAD, iteration(state(2, Map.of("$$frames", true)), 90, Budgets.DEFAULTS));

        assertThat(outcome.next())
                .isInstanceOfSatisfying(
                        IterationOutcome.Fail.class,
                        failure -> assertThat(failure.position().sourceLine()).contains("postIteration"));
    }

    @Test
    public void exceedingTheBudgetOfFiringsFailsTheSituation() {
        Iteration iteration = iteration(state(1, Map.of()), 90, new Budgets(10, 1, 1000));

        assertThat(manager().iterate(Pumps.OVERLOAD, iteration).next()).isInstanceOf(IterationOutcome.Fail.class);
    }

    @Test
    public void theOutcomeDependsOnTheIterationAloneOnAnyThread() {
        FocusedProcessingManager manager = manager();
        IntFunction<IterationOutcome> work =
                n -> manager.iterate(Pumps.OVERLOAD, iteration(state(2, Map.of("$$frames", n)), n, Budgets.DEFAULTS));

        try (Workers workers = new Workers(4)) {
            assertThat(workers.map(100, work)).isEqualTo(Workers.SINGLE.map(100, work));
        }
    }

    @Test
    public void aTraceIsGivenOnRequestAndChangesNothing() {
        Iteration plain = iteration(state(1, Map.of()), 90, Budgets.DEFAULTS);
        IterationOutcome untraced = manager().iterate(Pumps.OVERLOAD, plain);

        IterationOutcome traced =
                manager().iterate(Pumps.OVERLOAD, new Iteration(plain.state(), plain.events(), plain.budgets(), true));

        assertThat(untraced.trace()).isNull();
        assertThat(Objects.requireNonNull(traced.trace()).rules())
                .map(IterationTrace.Rule::firingCount)
                .containsExactly(0, 2);
        assertThat(traced.next()).isEqualTo(untraced.next());
    }

    @Test
    public void mergingGivesTheSurvivorsNewContext() {
        SituationState merged = state(2, Map.of("$$frames", 2));
        SituationState survivor = state(3, Map.of("$$frames", 3));

        assertThat(manager().merge(Pumps.OVERLOAD, merged, survivor, Budgets.DEFAULTS))
                .isEqualTo(Map.of("$$frames", 5));
    }

    private static SituationState state(int iteration, Map<String, @Nullable Object> context) {
        AreaRegistration registration =
                new AreaRegistration(1, iteration, new TimeFrame(0, 10_000), Area.of("t:p1"), Area.of("t:p1", "t:p2"));
        return new SituationState(registration, List.of(Pumps.indication("t:p1", 0)), context);
    }

    /** The second pump reports a load twice. */
    private static Iteration iteration(SituationState state, double load, Budgets budgets) {
        EventBatch.Builder events = new EventBatch.Builder(2);
        events.add(0, Pumps.stream("t:p2"), load, null);
        events.add(5000, Pumps.stream("t:p2"), load, null);
        return new Iteration(state, events.build(), budgets, false);
    }
}
