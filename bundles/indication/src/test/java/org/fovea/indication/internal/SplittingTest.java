package org.fovea.indication.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.partition.PartRaised;
import org.fovea.api.partition.Partitioning;
import org.fovea.api.partition.SplitPhaseOne;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyState;
import org.fovea.topology.internal.InstantTopologyRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SplittingTest {
    private static final String[] PANELS = {"a", "b", "c", "d", "e"};
    private static final String RAISING = "{when %s then %s end} publishes indications;";

    @TempDir
    private Path folder;

    static Stream<String> builders() {
        return Stream.of(
                RAISING.formatted(
                                "accumulate(MeasurementEvent() over window:time(10s) @power; $n : count(); $n == 0)",
                                "RAISE")
                        .repeat(2),
                RAISING.formatted("$e : MeasurementEvent() @power", "publishIndication(\"node:a\", $e.getValue());"),
                RAISING.formatted(
                        "$e : MeasurementEvent() @power", "throw new IllegalStateException(\"$${{panel}}\");"),
                RAISING.formatted(
                                "accumulate(MeasurementEvent($v : value) over window:time(7s) @relay; $sum : sum($v); $sum > 9)",
                                "RAISE")
                        + "{when $e : MeasurementEvent() @power then publish($e); end} publishes stream $$panel.relay;");
    }

    @ParameterizedTest
    @MethodSource("builders")
    void anyNumberOfPartsGivesWhatTheWholeGives(String rules) throws IOException {
        ScenarioTemplate template = new Watch(folder, rules, PANELS).template();
        LocalIndicationManager manager = new LocalIndicationManager(new InstantTopologyRunner());
        IndicationProcessing whole = manager.start(template, 0, Budgets.DEFAULTS);
        TopologyState state = new TopologyState(0, List.of());
        Random random = new Random(1);
        int told = 0;
        for (long time = 0; time < 200_000; time += 8000) {
            EventBatch.Builder events = new EventBatch.Builder(0);
            for (int i = 0; i < 8; i++) {
                events.add(time + i / 4 * 1000L, random.nextInt(PANELS.length), random.nextInt(9), null);
            }
            SplitPhaseOne split = manager.split(template, 1 + random.nextInt(7));
            Partitioning partitioning = split.partitioning();
            List<PartRaised> raised = new ArrayList<>();
            List<TopologyState> states = new ArrayList<>();
            for (int partition = 0; partition < partitioning.count(); partition++) {
                try (SplitPhaseOne.Part part =
                        split.open(partition, partitioning.split(state).get(partition), Budgets.DEFAULTS)) {
                    raised.add(
                            0,
                            part.advance(
                                    partitioning.split(events.build()).get(partition), time + 8000, Workers.SINGLE));
                    states.add(part.snapshot());
                }
            }
            state = partitioning.join(states);
            IndicationProcessing.Raised expected = whole.advance(events.build(), time + 8000, Workers.SINGLE);
            assertThat(PartRaised.merge(raised)).isEqualTo(expected);
            assertThat(state.rules().stream().map(TopologyState.Rule::key))
                    .containsExactlyElementsOf(whole.snapshot().rules().stream()
                            .map(TopologyState.Rule::key)
                            .toList());
            told += expected.indications().size() + expected.problems().size();
        }
        assertThat(told).isGreaterThan(5);
    }

    @Test
    void rulesThatReadOneStreamStayTogetherAndTheOthersAreSpread() throws IOException {
        String twice = RAISING.formatted("MeasurementEvent() @power", "RAISE").repeat(2);
        Partitioning partitioning = new LocalIndicationManager(new InstantTopologyRunner())
                .split(new Watch(folder, twice, "a", "b", "c", "d").template(), 2)
                .partitioning();
        assertThat(partitioning.ranks(0)).containsExactly(0, 1, 2, 3);
        assertThat(partitioning.ranks(1)).containsExactly(4, 5, 6, 7);
    }
}
