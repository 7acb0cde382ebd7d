package org.fovea.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.replay.internal.Draft.forEachNode;
import static org.fovea.replay.internal.Draft.rule;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.data.Offset;
import org.fovea.api.processing.Budgets;
import org.fovea.api.results.Output;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuilderTest {
    private static final String CONTEXT = "no stream manipulates context";

    @TempDir
    Path folder;

    @Test
    void aQueryGivesEachNodeItsOwnValueAtNoFurtherCompilation() {
        Draft draft = new Draft()
                .watch(
                        "foreach $$indicationNodes as $$n {\n$$limits from sparql \"$${{n}} t:limit ?VALUE\";\nforeach $$limits as $$limit {\n"
                                + rule(
                                        "when MeasurementEvent(value > $${{limit}}) from entry-point \"$${{n?Level}}\" then publishIndication($${{n}}); end",
                                        "indications")
                                + "}\n}\n");
        Trial trial = Trial.of(folder, draft, "0 n1 15, 0 n2 15, 0 n3 31");

        assertThat(trial.indications()).containsExactly("0 [n1] new 1", "0 [n3] new 2");
        assertThat(trial.summary().compilations()).isEqualTo(2);
    }

    @Test
    void groupsMergeTheirNodesStreams() {
        Draft draft = new Draft()
                .watch("foreach $$indicationNodes as $$reach group by \"t:reach\" {\n"
                        + rule("""
                        when accumulate(MeasurementEvent() over window:time(5s) from entry-point "$${{reach.high}}"; $c : count(); $c >= 2)
                        then publishIndication($${{reach}}); end""", "indications")
                        + forEachNode(
                                "$$reach",
                                "when $e : MeasurementEvent(value > 100) from entry-point \"$${{n?Level}}\" then publish($e); end",
                                "stream $$reach.high")
                        + "}\n");

        assertThat(Trial.of(folder, draft, "0 n1 101, 0 n3 101, 4 n2 101, 5 n4 101")
                        .indications())
                .containsExactly("4 [n1, n2] new 1");
    }

    @Test
    void setOperationsAndConditionsChooseTheRules() {
        String note =
                "when MeasurementEvent() from entry-point \"$${{n?Level}}\" then CONTEXT.addToSet(\"$$seen\", \"%s $${{n}}\"); end";
        Draft draft = new Draft()
                .set("potentialFocusArea", Draft.NEIGHBOURS)
                .analyse("""
                $$low from sparql "?VALUE t:limit ?limit FILTER (?limit <= 20)";
                $$around = $$focusArea - $$lockedArea;
                $$lowAround = $$around && $$low;
                $$all = $$lowAround + $$lockedArea;
                if [MVEL] $$all.size() == 2 [/MVEL] {
                """ + forEachNode("$$all", note.formatted("if"), CONTEXT) + "} else {\n"
                        + forEachNode("$$around", note.formatted("else"), CONTEXT) + "}\n");

        assertThat(Trial.of(folder, draft, "0 n3 0, 0 n2 101, 0 n1 0, 20 n7 101, 20 n6 0, 20 n8 0, 30 n1 0")
                        .results())
                .containsExactly(
                        "1 final #1 [0, 10) {seen=[if n1, if n2]}", "2 final #1 [20, 30) {seen=[else n6, else n8]}");
    }

    @Test
    void chainedStreamsPassWithinOneInstant() {
        Draft draft = new Draft()
                .watch(rule(
                                "when MeasurementEvent($node : node, fields[\"kind\"] == \"surge\") from entry-point \"$${{alarms}}\" then publishIndication($node); end",
                                "indications")
                        + forEachNode(
                                "$$indicationNodes",
                                "when MeasurementEvent(value > 100) from entry-point \"$${{n.mean}}\" then publish(java.util.Map.of(\"kind\", \"surge\")); end",
                                "stream alarms")
                        + forEachNode("$$indicationNodes", """
                                when accumulate(MeasurementEvent($v : value) over window:length(2) from entry-point "$${{n?Level}}"; $mean : average($v))
                                then publish($mean); end""", "stream $$n.mean"));

        assertThat(Trial.of(folder, draft, "0 n1 0, 1 n1 150, 2 n1 150, 2 n2 200")
                        .indications())
                .containsExactly("2 [n1] new 1", "2 [n2] new 2");
    }

    @Test
    void firingsKeepTheBuildersOrderExceptThatReadersWait() {
        Draft draft = new Draft()
                .set("potentialFocusArea", "from sparql \"$${{indicatedNodes}} t:next? ?VALUE\"")
                .analyse("foreach $$focusArea as $$n {\n"
                        + rule(
                                "when MeasurementEvent($v : value) from entry-point \"$${{n.twice}}\" then CONTEXT.addToSet(\"$$seen\", $v); end",
                                CONTEXT)
                        + rule(
                                "when MeasurementEvent($v : value) from entry-point \"$${{n?Level}}\" then CONTEXT.addToSet(\"$$seen\", \"$${{n}}\"); publish($v * 2); end",
                                "stream $$n.twice manipulates context")
                        + "}\n");

        assertThat(Trial.of(folder, draft, "0 n2 1, 0 n1 101, 1 n1 3, 10 n1 0").results())
                .containsExactly("1 final #1 [0, 10) {seen=[n1, 202.0, n2, 2.0, n1, 6.0]}");
    }

    @Test
    void aDeclaredTypeTravelsBetweenRules() {
        Draft draft = new Draft()
                .part("preamble", "drools prefix \"declare Spike gauge : String height : double end\";")
                .watch(forEachNode(
                                "$$indicationNodes",
                                "when MeasurementEvent($v : value) from entry-point \"$${{n?Level}}\" then publish(new Spike(\"$${{n}}\", $v)); end",
                                "stream spikes")
                        + rule(
                                "when Spike(height > 100, $gauge : gauge) from entry-point \"$${{spikes}}\" then publishIndication($gauge); end",
                                "indications"));

        assertThat(Trial.of(folder, draft, "0 n1 100, 1 n2 101").indications()).containsExactly("1 [n2] new 1");
    }

    @Test
    void aRuleJoinsSeveralNodesAndMeasurements() {
        Draft draft = new Draft()
                .watch(
                        "foreach $$indicationNodes as $$up {\n$$next from sparql \"$${{up}} t:next ?VALUE\";\nforeach $$next as $$down {\n"
                                + rule("""
                        when $a : MeasurementEvent(value > 100) from entry-point "$${{up?Level}}"
                          MeasurementEvent(value > $a.value, this after[1s, 5s] $a) from entry-point "$${{down?Flow}}"
                        then publishIndication(java.util.Set.of("$${{up}}", "$${{down}}")); end""", "indications") + "}\n}\n");

        assertThat(Trial.of(folder, draft, "0 n1 101, 0 n5 101, 2 n2 50 Flow, 3 n2 102 Flow, 6 n6 102 Flow")
                        .indications())
                .containsExactly("3 [n1, n2] new 1");
    }

    @Test
    void parametersReachEveryLanguageAndCanBeSet() {
        Draft draft = new Draft()
                .part(
                        "preamble",
                        "parameter $$limit = 100; parameter $$size = 1; parameter $$frame = 10s; parameter $$label = \"plain\"; parameter $$floor = 0;")
                .watch(forEachNode("$$indicationNodes", """
                        when Number(doubleValue > $${{limit}}) from accumulate(MeasurementEvent($v : value) over window:length($${{size}}) from entry-point "$${{n?Level}}", sum($v))
                        then publishIndication("$${{n}}"); end""", "indications"))
                .set("potentialFocusArea", "from sparql \"?VALUE t:limit ?limit FILTER (?limit > $${{floor}})\"")
                .set("initialTimeFrame", "startsAt $$indicatedTime withDurationOf $$frame")
                .analyse(rule("when then CONTEXT.set(\"$$said\", \"<$${{label}}>\"); end", CONTEXT))
                .mvel("postIterationProcessing", "$$half = $$limit / 2;")
                .endAfter(1, "$$said, $$half, $$focusArea");
        Map<String, String> chosen =
                Map.of("limit", "4.5", "size", "2", "frame", "1m", "label", "a\"); evil(\\", "floor", "110");

        assertThat(Trial.of(folder, List.of(draft), "0 n1 2, 1 n1 3, 99 n2 0", chosen, Budgets.DEFAULTS)
                        .results())
                .containsExactly("1 final #1 [1, 61) {said=<a\"); evil(\\>, half=2.25, focusArea=[n12]}");
    }

    @Test
    void aTemplatesPrefixNamesTheNodes() {
        Draft draft = new Draft()
                .part("preamble", "sparql prefix \"PREFIX gauge: <urn:test#n>\";")
                .mvel(
                        "postIterationProcessing",
                        "$$limit = CONTEXT.queryScalar('SELECT ?VALUE { ?g t:limit ?VALUE }', ['g' : 'gauge:3']); $$next = CONTEXT.querySet('SELECT ?VALUE { ?g t:next ?VALUE }', ['g' : $$lockedArea]);")
                .endAfter(1, "$$limit, $$next");

        assertThat(Trial.of(folder, draft, "0 gauge:1 101, 10 n2 0").results())
                .containsExactly("1 final #1 [0, 10) {limit=30, next=[gauge:2]}");
    }

    @Test
    void movingAFocusCompilesNothing() {
        Draft draft = new Draft()
                .mvel(
                        "preIterationProcessing",
                        "$$floor = $$iterationCounter * 0.5; $$count = $$iterationCounter; $$tag = 'round ' + $$iterationCounter;")
                .analyse(forEachNode("$$focusArea", """
                        when MeasurementEvent(value > $${{floor}}, $v : value) from entry-point "$${{n?Level}}" eval($v > $${{count}})
                        then CONTEXT.addToSet("$$seen", $${{tag}}); end""", CONTEXT))
                .set("nextLockedArea", "from sparql \"$${{lockedArea}} t:next ?VALUE\"")
                .set("nextFocusArea", "from sparql \"$${{lockedArea}} t:next ?VALUE\"")
                .endAfter(50, "$$seen");
        Trial trial = Trial.of(folder, draft, "0 n1 101, 10 n2 2, 20 n3 4, 900 n1 0");

        assertThat(trial.results()).containsExactly("1 final #50 [490, 500) {seen=[round 1, round 3]}");
        assertThat(trial.summary().compilations()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "first, 102",
        "last, 106",
        "drop, -4",
        "shift, 2",
        "rate, 1",
        "slope, 0.8",
        "median, 104",
        "zscore, 1.414213562373095",
        "stddev, 1.4142135623730951",
        "relativeDrop, -0.0392156862745098"
    })
    void standardWindowFunctionsNeedNoJava(String function, double expected) {
        Draft draft = new Draft().analyse(forEachNode("$$focusArea", """
                when Number($x : doubleValue) from accumulate(MeasurementEvent($v : value) over window:length(4) from entry-point "$${{n?Level}}", %s($v))
                then CONTEXT.set("$$seen", $x); end""".formatted(function), CONTEXT));
        Trial trial = Trial.of(folder, draft, "0 n1 101, 1 n1 102, 2 n1 104, 4 n1 104, 5 n1 106, 10 n2 0");

        Output.Result result = (Output.Result) trial.outputs().stream()
                .filter(Output.Result.class::isInstance)
                .findFirst()
                .orElseThrow();
        assertThat((Double) result.values().get("seen")).isCloseTo(expected, Offset.offset(1e-12));
    }
}
