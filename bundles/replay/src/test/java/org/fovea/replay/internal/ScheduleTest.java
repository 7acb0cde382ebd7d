package org.fovea.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.processing.Budgets;
import org.fovea.api.results.Output;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScheduleTest {
    @TempDir
    Path folder;

    @Test
    void eachEventFallsInExactlyOneFrame() {
        Draft draft = new Draft()
                .mvel("preIterationProcessing", "$$seen = [];")
                .publish("$$seen")
                .endAfter(2, "FalseSituation");
        Trial trial = Trial.of(
                folder,
                draft,
                "1000000000 n1 101, 1000000009.999 n1 1, 1000000010 n1 2, 1000000010.001 n1 3, 1000000020 n1 4");

        assertThat(trial.results())
                .containsExactly(
                        "1 interim #1 [1000000000, 1000000010) {seen=[101.0, 1.0]}",
                        "1 interim #2 [1000000010, 1000000020) {seen=[2.0, 3.0]}",
                        "1 false #2 [1000000010, 1000000020)");
    }

    @Test
    void aRoundComesBeforeAnIndicationAtItsEnd() {
        Trial trial =
                Trial.of(folder, new Draft().endAfter(2, "FalseSituation"), "0 n1 101, 10 n1 101, 20 n1 101, 50 n2 0");

        assertThat(trial.indications()).containsExactly("0 [n1] new 1", "10 [n1] additional [1]", "20 [n1] new 2");
    }

    @Test
    void equalTimesGoInNaturalOrder() {
        assertThat(Trial.of(folder, new Draft(), "0 n10 101, 0 n2 101").indications())
                .containsExactly("0 [n2] new 1", "0 [n10] new 2");
    }

    @Test
    void aFrameInThePastRunsBeforeTheNextIndication() {
        Draft draft =
                new Draft().set("initialTimeFrame", "startsAt [MVEL] $$indicatedTime - 20 [/MVEL] withDurationOf 10s");
        Trial trial = Trial.of(folder, draft, "5 n1 7, 20 n1 101, 20 n2 101");

        assertThat(trial.all())
                .containsSubsequence("20 [n1] new 1", "1 final #1 [0, 10) {seen=[7.0]}", "20 [n2] new 2");
    }

    @Test
    void anIndicatedTimeMovesTheFrameButNotTheSchedule() {
        Draft draft = new Draft().watch(Draft.forEachNode("$$indicationNodes", """
                when MeasurementEvent(value > 100, $t : time, $v : value) from entry-point "$${{n?Level}}"
                then publishIndication("$${{n}}", $t - ($v - 100)); end""", "indications"));

        assertThat(Trial.of(folder, draft, "50 n1 101, 51 n2 130.5").indications())
                .containsExactly("49 [n1] new 1", "20.5 [n2] new 2");
    }

    @Test
    void theLastFrameRunsPartlyAndOnlyItsRepeatsFollow() {
        Draft draft = new Draft()
                .mvel("preIterationProcessing", "$$seen = [];")
                .publish("$$seen")
                .endAfter(9, "$$seen")
                .set(
                        "nextIterationTimeFrame",
                        "startsAt [MVEL] $$iterationCounter == 1 ? $$startTime : $$startTime + 1 [/MVEL] withDurationOf 10s");

        assertThat(Trial.of(folder, draft, "0 n1 101, 5 n1 1").results())
                .containsExactly(
                        "1 interim #1 [0, 10) partial {seen=[101.0, 1.0]}",
                        "1 interim #2 [0, 10) partial {seen=[101.0, 1.0]}",
                        "1 unfinished #2 [0, 10) partial");
    }

    @Test
    void aFrameAfterTheLastEventNeverRuns() {
        Draft draft =
                new Draft().set("initialTimeFrame", "startsAt [MVEL] $$indicatedTime + 1 [/MVEL] withDurationOf 10s");

        assertThat(Trial.of(folder, draft, "0 n1 101").results()).containsExactly("1 unfinished #0 [1, 11)");
    }

    @Test
    void aTimerFiresAtItsOwnTimeHoweverTheClockMoves() {
        Draft draft = new Draft().watch(Draft.forEachNode("$$indicationNodes", """
                when $a : MeasurementEvent(value > 100) from entry-point "$${{n?Level}}"
                  not MeasurementEvent(this after[0s, 3s] $a) from entry-point "$${{n?Flow}}"
                then publishIndication("$${{n}}"); end""", "indications"));
        String steps =
                IntStream.rangeClosed(1, 40).mapToObj(time -> time + " n2 0").collect(Collectors.joining(","));

        List<String> jump = Trial.of(folder, draft, "0 n1 101, 40 n2 0").indications();
        assertThat(jump)
                .containsExactly("3 [n1] new 1")
                .isEqualTo(Trial.of(folder, draft, "0 n1 101," + steps).indications());
    }

    @Test
    void nothingDueAtTheFramesEndFires() {
        Draft draft = new Draft().analyse(Draft.forEachNode("$$focusArea", """
                when accumulate(MeasurementEvent() over window:time(5s) from entry-point "$${{n?Level}}"; $c : count())
                then CONTEXT.addToSet("$$seen", (int) CONTEXT.getTime() + ":" + $c); end""", "no stream manipulates context"));

        assertThat(Trial.of(folder, draft, "0 n1 101, 2 n1 1, 5 n1 1, 30 n2 0").results())
                .containsExactly("1 final #1 [0, 10) {seen=[0:1, 2:2, 5:2, 7:1]}");
    }

    @Test
    void templatesHaveTheirOwnNumbersAndLocksAndTieByName() {
        Trial trial = Trial.of(
                folder,
                List.of(new Draft().named("B"), new Draft().named("A")),
                "0 n1 101, 10 n2 0",
                Map.of(),
                Budgets.DEFAULTS);

        assertThat(trial.outputs())
                .filteredOn(Output.Result.class::isInstance)
                .map(result -> ((Output.Result) result).id())
                .containsExactly("A/1/1", "B/1/1");
    }

    @Test
    void functionsReadTheLookBackAndKeepTheirOwnTypes() {
        Draft draft = new Draft()
                .part("preamble", "lookBack 20s;")
                .mvel("contextInitialization", "$$seen = []; $$peak = Peak.of(CONTEXT, 't:n1');")
                .mvel("postIterationProcessing", "$$readings = $$peak.readings();")
                .endAfter(2, "$$peak, $$readings");

        assertThat(Trial.of(folder, draft, "9 n1 1, 10 n1 2, 30 n1 101, 39 n1 3, 40 n1 4, 60 n2 0")
                        .results())
                .containsExactly("1 final #2 [40, 50) {peak=[101.0, 3], readings=3}");
    }
}
