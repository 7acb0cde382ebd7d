package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import org.fovea.api.events.EventBatch;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.Mute;
import org.fovea.api.processing.Processing;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises of a {@link ProcessingManager}. A result is written {@code situation type end values}. */
public abstract class ProcessingManagerContract {
    protected abstract ProcessingManager manager();

    @Test
    public void anIndicationStartsASituationThatRunsToItsEnd() {
        List<Output> output = replay(Pumps.oneOverload(), Pumps.END);

        assertThat(results(output))
                .containsExactly("1 INTERIM 20 {hot=[t:p1]}", "1 INTERIM 30 {hot=[t:p1]}", "1 FINAL 40 {frames=3}");
        assertThat(only(Output.Classified.class, output))
                .map(indication -> indication.classification().name())
                .containsExactly("NEW", "DUPLICATE", "DUPLICATE");
    }

    @Test
    public void theEndOfTheInputRunsAPartialFrameAndLeavesTheSituationUnfinished() {
        List<Output.Result> results = only(Output.Result.class, replay(Pumps.oneOverload(), 20_001));

        assertThat(results).map(result -> result.type().name()).containsExactly("INTERIM", "INTERIM", "UNFINISHED");
        assertThat(results.get(1).partial()).isTrue();
    }

    @Test
    public void aTemplateThatFailsInPhaseZeroIsRefused() {
        ScenarioTemplate idle = Pumps.watchingANodeWithoutStreams();

        assertThatThrownBy(() -> manager().start(List.of(idle), 0, settings(1), new Stopwatch(() -> 0)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(ProcessingManager.MISSING_KNOWLEDGE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    public void everySituationEndsExactlyOnce(int seed) {
        List<Output> output = replay(Pumps.randomLoads(new Random(seed)), Pumps.END);

        assertThat(only(Output.Result.class, output))
                .filteredOn(result -> result.type() != Output.Result.Type.INTERIM)
                .map(Output.Result::situation)
                .hasSizeGreaterThan(3)
                .containsExactlyInAnyOrderElementsOf(only(Output.Classified.class, output).stream()
                        .map(Output.Classified::situation)
                        .filter(Objects::nonNull)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    public void cuttingResumingAndThreadsChangeNothing(int seed) {
        Random random = new Random(seed);
        EventBatch events = Pumps.randomLoads(random);
        List<Output> output = new ArrayList<>();
        LiveProcessing processing = resume(ProcessingState.EMPTY, seed);
        processing.deploy("v1", Pumps.OVERLOAD);
        long from = 0;
        for (long until : Pumps.cuts(random)) {
            processing.advance(Pumps.between(events, from, until), until, output::add);
            if (random.nextBoolean()) {
                ProcessingState state = processing.snapshot();
                processing.close();
                processing = resume(state, seed);
                processing.recall(Pumps.between(events, 0, until));
            }
            from = until;
        }
        processing.finish(output::add);
        processing.close();

        assertThat(output).isEqualTo(replay(events, Pumps.END));
    }

    @Test
    public void aSituationFinishesOnTheVersionItBeganWith() {
        ScenarioTemplate lenient = Pumps.deploy(Pumps.TEMPLATE.replace("$$limit = 50", "$$limit = 99"));

        assertThat(results(changedAt15Seconds((processing, receiver) -> processing.deploy("v2", lenient))))
                .isEqualTo(results(replay(Pumps.oneOverload(), Pumps.END)));
    }

    @Test
    public void aRetiredTemplateRaisesNothingButItsSituationsRunOn() {
        List<Output> output = changedAt15Seconds((processing, receiver) -> processing.retire("overload"));

        assertThat(only(Output.Classified.class, output)).hasSize(1);
        assertThat(results(output)).endsWith("1 FINAL 40 {frames=3}");
    }

    @Test
    public void anOperatorCanCloseALiveSituationOnce() {
        List<Output> output = changedAt15Seconds((processing, receiver) -> {
            assertThat(processing.closeSituation("overload", 1, "mended", receiver))
                    .isTrue();
            assertThat(processing.closeSituation("overload", 1, "mended", receiver))
                    .isFalse();
        });

        assertThat(only(Output.Result.class, output))
                .map(Output.Result::type)
                .containsExactly(Output.Result.Type.CLOSED);
    }

    @Test
    public void aMutedNodeStartsNothing() {
        List<Output> output = new ArrayList<>();
        try (LiveProcessing processing = resume(ProcessingState.EMPTY, 1)) {
            processing.deploy("v1", Pumps.OVERLOAD);
            processing.setMutes(List.of(new Mute("urn:example:pumps#p1", Mute.FOREVER, "repair")));
            processing.advance(Pumps.oneOverload(), Pumps.END, output::add);
        }

        assertThat(results(output)).isEmpty();
        assertThat(only(Output.Classified.class, output).get(0).classification())
                .isEqualTo(Output.Classified.Classification.IGNORED);
    }

    private List<Output> changedAt15Seconds(BiConsumer<LiveProcessing, ResultReceiver> change) {
        List<Output> output = new ArrayList<>();
        try (LiveProcessing processing = resume(ProcessingState.EMPTY, 1)) {
            processing.deploy("v1", Pumps.OVERLOAD);
            processing.advance(Pumps.between(Pumps.oneOverload(), 0, 15_000), 15_000, output::add);
            change.accept(processing, output::add);
            processing.advance(Pumps.between(Pumps.oneOverload(), 15_000, Pumps.END), Pumps.END, output::add);
        }
        return output;
    }

    private List<Output> replay(EventBatch events, long until) {
        List<Output> output = new ArrayList<>();
        try (Processing processing = manager().start(List.of(Pumps.OVERLOAD), 0, settings(1), new Stopwatch(() -> 0))) {
            processing.advance(Pumps.between(events, 0, until), until, output::add);
            processing.finish(output::add);
        }
        return output;
    }

    private LiveProcessing resume(ProcessingState state, int threads) {
        Map<String, ScenarioTemplate> versions = state.versions().isEmpty() ? Map.of() : Map.of("v1", Pumps.OVERLOAD);
        return manager()
                .resume(
                        state,
                        versions,
                        Pumps.KNOWLEDGE.streams(),
                        settings(threads),
                        new Stopwatch(() -> 0),
                        new Activity());
    }

    private static ProcessingSettings settings(int threads) {
        return new ProcessingSettings(threads, Duration.ofHours(1), Budgets.DEFAULTS, Set.of());
    }

    private static List<String> results(List<Output> output) {
        return only(Output.Result.class, output).stream()
                .map(result -> result.situation() + " " + result.type() + " "
                        + result.frame().end() / 1000 + " " + result.values())
                .toList();
    }

    private static <T> List<T> only(Class<T> type, List<Output> output) {
        return output.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
