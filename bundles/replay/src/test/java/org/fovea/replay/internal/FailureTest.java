package org.fovea.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fovea.api.processing.Budgets;
import org.fovea.api.results.RunSummary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailureTest {
    private static final String TWO_SITUATIONS = "0 n1 101, 0 n2 102, 200 n3 0";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            postIterationProcessing | [MVEL] if ($$seen[0] == 101) { Integer.parseInt("x") } [/MVEL]                  | postIterationProcessing | NumberFormatException
            postIterationProcessing | [MVEL] $$x = $$seen[0] == 101 ? new StringBuilder() : 0 [/MVEL]                 | FocusedSituationProcessing | $$x holds a java.lang.StringBuilder, which is not plain data
            postIterationProcessing | [MVEL] $$x = []; if ($$seen[0] == 101) { $$x.add($$x) } [/MVEL]                 | FocusedSituationProcessing | $$x contains itself
            postIterationProcessing | [MVEL] if ($$seen[0] == 101) { CONTEXT.readings("t:n9", "Level") } [/MVEL]      | postIterationProcessing | cannot read t:n9: it is not in the focus area
            postIterationProcessing | [MVEL] $$x = new Peak(0.0, $$seen[0] == 101 ? -1 : 1) [/MVEL]                   | FocusedSituationProcessing | $$x cannot be copied
            nextLockedArea          | from sparql "$${{lockedArea}} t:next ?VALUE FILTER (?VALUE != t:n2)"            | nextLockedArea          | the locked area is empty
            nextIterationTimeFrame  | startsAt [MVEL] $$seen[0] == 101 ? -1 : $$endTime [/MVEL] withDurationOf 10s    | nextIterationTimeFrame  | the next frame [-1, 9) ends before this one, [0, 10)
            nextIterationTimeFrame  | startsAt $$endTime withDurationOf [MVEL] $$seen[0] - 101 [/MVEL]                | nextIterationTimeFrame  | a time frame must last longer than zero
            nextIterationTimeFrame  | startsAt [MVEL] $$seen[0] == 101 ? "soon" : 10 [/MVEL] withDurationOf 10s       | nextIterationTimeFrame  | expected a number of seconds, but got soon
            """)
    void anErrorEndsOnlyItsOwnSituation(String keyword, String text, String line, String problem) {
        Trial trial = Trial.of(folder, new Draft().endAfter(2, "FalseSituation").set(keyword, text), TWO_SITUATIONS);

        assertThat(trial.results()).hasSize(2).first().isEqualTo("1 failed #1 [0, 10)");
        assertThat(trial.results()).last().asString().startsWith("2 false #2");
        assertThat(trial.releases()).first().isEqualTo("1#1 ended 1");
        assertThat(trial.problems()).singleElement().asString().startsWith(line).contains(problem);
    }

    @Test
    void aRuleThatThrowsFailsItsSituationAtItsLine() {
        Draft draft = new Draft().analyse(Draft.forEachNode("$$focusArea", """
                when MeasurementEvent($v : value) from entry-point "$${{n?Level}}"
                then
                  int level = (int) $v;
                  CONTEXT.addToSet("$$seen", 1 / (level - 101));
                end""", "no stream manipulates context"));
        Trial trial = Trial.of(folder, draft, TWO_SITUATIONS);

        assertThat(trial.results()).containsExactly("1 failed #1 [0, 10)", "2 final #1 [0, 10) {seen=[1]}");
        assertThat(trial.problems())
                .containsExactly("CONTEXT.addToSet(\"$$seen\", 1 / (level - 101)); -> ArithmeticException: / by zero");
    }

    @Test
    void aRuleMayNotReadOutsideTheFocus() {
        Draft draft = new Draft()
                .analyse("$$all from sparql \"?VALUE a t:Gauge\";\n"
                        + Draft.forEachNode(
                                "$$all",
                                "when MeasurementEvent() from entry-point \"$${{n?Level}}\" then CONTEXT.set(\"$$seen\", 1); end",
                                "no stream manipulates context"));

        assertThat(Trial.of(folder, draft, "0 n1 101").problems())
                .singleElement()
                .asString()
                .endsWith("this rule reads t:n2?Level, but t:n2 is not in the focus area");
    }

    @Test
    void aFrameBeforeTheHistoryFails() {
        Draft draft = new Draft().set("initialTimeFrame", "startsAt [MVEL] 0 [/MVEL] withDurationOf 10s");
        Trial trial = Trial.of(folder, draft, "0 n1 7, 100 n1 101, 100.001 n2 101");

        assertThat(trial.results()).containsExactly("1 final #1 [0, 10) {seen=[7.0]}", "2 failed #1 [0, 10)");
        assertThat(trial.problems())
                .singleElement()
                .asString()
                .endsWith(
                        "the frame [0, 10) starts before the history, which reaches back 100 s to 0.001; raise --history");
    }

    @Test
    void budgetsEndARunaway() {
        Draft repeating = new Draft()
                .endAfter(9, "$$seen")
                .set("nextIterationTimeFrame", "startsAt $$startTime withDurationOf 10s");

        assertThat(limited(repeating, new Budgets(3, 99, 99)))
                .containsExactly("1 failed #3 [0, 10)", "the frame's end has not moved for 3 iterations");
        assertThat(limited(repeating, new Budgets(99, 2, 99)))
                .containsExactly("1 failed #1 [0, 10)", "the rules fired more than 2 times in one iteration");
        assertThat(limited(repeating, new Budgets(99, 99, 7)))
                .containsExactly("1 failed #3 [0, 10)", "the context holds more than 7 values, counting $$seen");
    }

    private List<String> limited(Draft draft, Budgets budgets) {
        Trial trial = Trial.of(folder, List.of(draft), "0 n1 101, 1 n1 1, 2 n1 2, 20 n2 0", Map.of(), budgets);
        return List.of(
                trial.results().get(0),
                trial.summary().problems().get(0).first().problem());
    }

    @Test
    void aPhaseOneErrorCostsOneFiringAndIsCounted() {
        Draft draft = new Draft().watch(Draft.forEachNode("$$indicationNodes", """
                when MeasurementEvent($v : value) from entry-point "$${{n?Level}}"
                then if (1000 / (int) $v < 10) { publishIndication("$${{n}}"); } end""", "indications"));
        Trial trial = Trial.of(folder, draft, "0 n1 0, 0 n1 101, 1 n2 0");

        assertThat(trial.indications()).containsExactly("0 [n1] new 1");
        assertThat(trial.summary().problems())
                .singleElement()
                .extracting(RunSummary.FoldedProblem::count)
                .isEqualTo(2L);
    }

    @Test
    void aRunawayPhaseOneRuleIsStoppedAndOthersGoOn() {
        Draft draft = new Draft().watch(Draft.forEachNode("$$indicationNodes", """
                when $e : MeasurementEvent(value > 100) from entry-point "$${{n?Level}}"
                then if ($e.getValue() < 200) { publishIndication("$${{n}}"); } end""", "indications"));
        Trial trial = Trial.of(
                folder,
                List.of(draft),
                "0 n1 201, ".repeat(51) + "1 n2 101, 2 n1 101",
                Map.of(),
                new Budgets(9, 50, 99));

        assertThat(trial.indications()).containsExactly("1 [n2] new 1");
        assertThat(trial.problems())
                .singleElement()
                .asString()
                .endsWith("this rule was stopped after 50 firings at one instant");
    }

    @Test
    void anEmptyPotentialAreaIgnoresItsIndication() {
        Draft draft = new Draft()
                .set(
                        "potentialFocusArea",
                        "from sparql \"$${{indicatedNodes}} t:next? ?VALUE FILTER (?VALUE = t:n3)\"");
        Trial trial = Trial.of(folder, draft, "0 n1 101, 1 n3 101");

        assertThat(trial.indications()).containsExactly("0 [n1] ignored", "1 [n3] new 1");
        assertThat(trial.problems())
                .singleElement()
                .asString()
                .startsWith("potentialFocusArea")
                .endsWith("the focus area is empty");
    }

    @Test
    void aTemplateCannotAlterItsRegistrationThroughAVariable() {
        Draft draft = new Draft()
                .mvel(
                        "preIterationProcessing",
                        "$$mine = $$lockedArea; $$mine.add('t:n9'); area = $$focusArea; area.clear(); $$indications[0].getNodes().clear();")
                .endAfter(2, "$$mine, $$lockedArea, $$focusArea, $$indications");

        assertThat(Trial.of(folder, draft, "0 n1 101, 20 n2 0").results())
                .containsExactly(
                        "1 final #2 [10, 20) {mine=[n1, n9], lockedArea=[n1], focusArea=[n1], indications=[{nodes=[n1], time=0}]}");
    }
}
