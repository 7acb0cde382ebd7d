package org.fovea.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fovea.api.replay.KnowledgeChange;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.Output;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KnowledgeChangeTest {
    @TempDir
    Path folder;

    private final List<KnowledgeChange> changes = new ArrayList<>();

    private static String gauges(int limit, int... numbers) {
        return Arrays.stream(numbers)
                .mapToObj(n ->
                        "t:n%d a t:Gauge ; t:limit %d ; fsp:providesMeasurement [ a t:Level ] .".formatted(n, limit))
                .collect(Collectors.joining("\n", "@prefix t: <urn:test#> . @prefix fsp: <urn:fovea:model#> .\n", ""));
    }

    private void from(long seconds, String knowledge) throws IOException {
        Path file = Files.writeString(folder.resolve("change" + changes.size() + ".ttl"), knowledge);
        changes.add(new KnowledgeChange(seconds * 1000, List.of(file)));
    }

    private Trial run(String first, Draft draft, String events) throws IOException {
        ReplayRequest request = ReplayRequest.of(
                        Files.writeString(folder.resolve("river.sptl"), draft.text()),
                        Files.writeString(folder.resolve("first.ttl"), first),
                        Files.writeString(folder.resolve("events.csv"), Trial.csv(events)),
                        folder.resolve("out"))
                .withChanges(changes);
        List<Output> outputs = new ArrayList<>();
        return new Trial(outputs, Wiring.REPLAY.run(request, outputs::add), draft.text());
    }

    @Test
    void phaseOneGainsAndLosesNodesAndTheOthersKeepTheirWindows() throws IOException {
        Draft draft = new Draft()
                .watch(Draft.forEachNode(
                        "$$indicationNodes",
                        "when accumulate(MeasurementEvent($v : value) over window:length(2) from entry-point \"$${{n?Level}}\";"
                                + " $sum : sum($v); $sum > 100) then publishIndication(\"$${{n}}\"); end",
                        "indications"));
        from(10, gauges(0, 1, 2));
        Trial trial = run(gauges(0, 2, 3), draft, "0 n1 60, 0 n2 60, 0 n3 60, 10 n1 60, 10 n2 60, 10 n3 60, 11 n1 60");
        assertThat(trial.indications()).containsExactly("10 [n2] new 1", "11 [n1] new 2");
        assertThat(trial.summary().events()).isEqualTo(5);
        assertThat(trial.summary().rejects().undeclaredStreams()).isEqualTo(Map.of("t:n1?Level", 1L, "t:n3?Level", 1L));
        assertThat(Files.readString(folder.resolve("out/summary.json"))).contains("knowledgeChanges", "change0.ttl");
    }

    @Test
    void aSituationSeesItFromItsNextIterationAndKeepsItsFramesEvents() throws IOException {
        Draft draft = new Draft()
                .mvel("postIterationProcessing", "$$limit = CONTEXT.queryScalar('t:n2 t:limit ?VALUE');")
                .publish("$$limit")
                .endAfter(3, "$$seen");
        from(25, gauges(3, 1, 2));
        from(10, gauges(2, 2));
        assertThat(run(gauges(1, 2), draft, "0 n2 101, 22 n2 7, 40 n2 0").results())
                .containsExactly(
                        "1 interim #1 [0, 10) {limit=1}",
                        "1 interim #2 [10, 20) {limit=2}",
                        "1 interim #3 [20, 30) {limit=3}",
                        "1 final #3 [20, 30) {seen=[101.0, 7.0]}");
    }

    @Test
    void aNodeThatGoesLeavesTheAreasOfSituations() throws IOException {
        Draft draft = new Draft().mvel("potentialFocusArea", "['t:n1', 't:n2']").endAfter(2, "$$focusArea");
        from(5, gauges(0, 1));
        assertThat(run(gauges(0, 1, 2), draft, "0 n1 101, 30 n1 0").results())
                .containsExactly("1 final #2 [10, 20) {focusArea=[n1]}");
    }

    @Test
    void aTemplateWaitsWhileTheKnowledgeDoesNotSuitIt() throws IOException {
        from(5, gauges(0, 1));
        from(20, gauges(0));
        from(30, gauges(0, 1));
        Trial trial = run(gauges(0), new Draft(), "0 n1 101, 6 n1 102, 25 n1 103, 31 n1 104, 50 n1 0");
        assertThat(trial.indications()).containsExactly("6 [n1] new 1", "31 [n1] new 2");
        assertThat(trial.summary().templates().get(0).warnings())
                .extracting(warning -> warning.position() + " " + warning.code())
                .containsExactly("--knowledge template-waits", "--knowledge-at 20 template-waits");
    }

    @Test
    void aVersionThatWouldStrandASituationIsRefused() throws IOException {
        from(5, gauges(0));
        assertThatThrownBy(() -> run(gauges(0, 1), new Draft(), "0 n1 101, 30 n1 0"))
                .hasMessageStartingWith(
                        "--knowledge-at 5: \"River\" has live situations, and could not run after this change");
    }

    @Test
    void aFaultyVersionIsRefusedBeforeAnythingRuns() throws IOException {
        from(5, "t:n1 a");
        assertThatThrownBy(() -> run(gauges(0, 1), new Draft(), "0 n1 101")).hasMessageContaining("change0.ttl:1:");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aLookBackIsWholeThoughItIsLongerThanTheHistory() throws IOException {
        Draft draft = new Draft()
                .part("preamble", "lookBack 3h;")
                .mvel("postIterationProcessing", "$$count = CONTEXT.readings('t:n1', 'Level').size();")
                .endAfter(1, "$$count");
        from(10_000, gauges(1, 1));
        assertThat(run(gauges(0, 1), draft, "0 n1 1, 1 n1 2, 5000 n1 3, 10801 n1 101, 11000 n1 0")
                        .results())
                .containsExactly("1 final #1 [10801, 10811) {count=3}");
    }
}
