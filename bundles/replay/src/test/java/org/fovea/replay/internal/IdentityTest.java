package org.fovea.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fovea.api.processing.Budgets;
import org.fovea.api.results.Output;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdentityTest {
    private static final String OLDER =
            "CONTEXT_A['$$situationNumber'] < CONTEXT_B['$$situationNumber'] ? CONTEXT_A : CONTEXT_B";

    @TempDir
    Path folder;

    /** After its first iteration, the situation at n1 and that at n2 each ask for these nodes, in the same frame. */
    private static Draft growing(String atFirst, String atSecond) {
        return new Draft()
                .mvel("contextInitialization", "$$seen = []; $$absorbed = [];")
                .mvel("nextLockedArea", "$$seen[0] == 101 ? " + atFirst + " : " + atSecond)
                .set("nextIterationTimeFrame", "startsAt $$startTime withDurationOf 10s")
                .mvel("mergeFunction", "CONTEXT_B['$$absorbed'].add(CONTEXT_A['$$seen']);")
                .endAfter(2, "$$absorbed");
    }

    /** A reading of 102 splits off n5 and n6, with the number of each in its context. */
    private static Draft splitting() {
        return new Draft()
                .mvel("contextInitialization", "$$seen = []; $$own = $$lockedArea; $$tag = 'root';")
                .mvel("postIterationProcessing", "$$parts = $$seen.remove(102.0d) ? ['t:n5', 't:n6'] : [];")
                .set("split", "foreach $$parts as $$part [MVEL] $$own = $$part; $$tag = $$tag + '/' + $$part; [/MVEL]")
                .set("nextLockedArea", "$$own")
                .set("nextFocusArea", "$$own")
                .endAfter(2, "$$tag");
    }

    private static Draft returning(Draft draft, String within) {
        return draft.set("reidentify", "within " + within + " [MVEL] $$lostSituations[0] [/MVEL]");
    }

    @Test
    void theOneThatAsksCanSurviveAndTheOtherStillPublishesItsIteration() {
        Draft draft = growing("['t:n1', 't:n2']", "['t:n2']")
                .mvel("mergeSurvivor", OLDER)
                .publish("$$situationNumber");
        Trial trial = Trial.of(folder, draft, "0 n1 101, 0 n2 102, 20 n3 0");
        assertThat(trial.results())
                .containsExactly(
                        "1 interim #1 [0, 10) {situationNumber=1}",
                        "2 interim #1 [0, 10) {situationNumber=2}",
                        "2 merged #1 [0, 10) 1",
                        "1 interim #2 [0, 10) {situationNumber=1}",
                        "1 final #2 [0, 10) {absorbed=[[102.0]]}");
        assertThat(trial.releases()).startsWith("2#1 ended 2", "1#1 replaced 1");
    }

    @Test
    void theOneInTheWayCanSurvive() {
        Draft draft = growing("['t:n1', 't:n2']", "['t:n2']").mvel("mergeSurvivor", OLDER.replace('<', '>'));
        assertThat(Trial.of(folder, draft, "0 n1 101, 0 n2 102, 20 n3 0").results())
                .containsExactly("1 merged #1 [0, 10) 2", "2 final #2 [0, 10) {absorbed=[[101.0]]}");
    }

    @Test
    void oneThatHasNotRunGivesWayUnasked() {
        Draft draft = growing("['t:n1', 't:n2']", "['t:n2']").mvel("mergeSurvivor", "CONTEXT_B");
        assertThat(Trial.of(folder, draft, "0 n1 101, 5 n2 102, 20 n3 0").results())
                .containsExactly("2 merged #0 [5, 15) 1", "1 final #2 [0, 10) {absorbed=[]}");
    }

    @Test
    void nothingMergesIntoOneThatEndsInTheSameRound() {
        Draft draft = growing("['t:n1', 't:n2']", "['t:n2']")
                .mvel("mergeSurvivor", "CONTEXT_B")
                .set(
                        "terminate",
                        "if [MVEL] $$seen[0] == 102 || $$iterationCounter == 2 [/MVEL] with result $$lockedArea");
        assertThat(Trial.of(folder, draft, "0 n1 101, 0 n2 102, 20 n3 0").results())
                .containsExactly("2 final #1 [0, 10) {lockedArea=[n2]}", "1 final #2 [0, 10) {lockedArea=[n1, n2]}");
    }

    @Test
    void aChoiceOfNeitherFailsTheOneThatAsked() {
        Draft draft = growing("['t:n1', 't:n2']", "['t:n2']").mvel("mergeSurvivor", "CONTEXT_A == null");
        Trial trial = Trial.of(folder, draft, "0 n1 101, 0 n2 102, 20 n3 0");
        assertThat(trial.results()).containsExactly("1 failed #1 [0, 10)", "2 final #2 [0, 10) {absorbed=[]}");
        assertThat(trial.problems())
                .singleElement()
                .asString()
                .startsWith("mergeSurvivor")
                .endsWith("must give CONTEXT_A or CONTEXT_B, but gave false");
    }

    @Test
    void eachPartGoesOnWithACopyOfTheContext() {
        Trial trial = Trial.of(folder, splitting(), "0 n1 101, 1 n1 102, 30 n3 0");
        assertThat(trial.results())
                .containsExactly(
                        "1 final #2 [10, 20) {tag=root}",
                        "2 final #2 [10, 20) {tag=root/n5} from 1 since 10",
                        "3 final #2 [10, 20) {tag=root/n6} from 1 since 10");
        assertThat(trial.summary().situations()).isEqualTo(3);
    }

    @Test
    void aPartThatAnotherSituationHoldsStartsNothing() {
        assertThat(Trial.of(folder, splitting(), "0 n1 101, 1 n1 102, 5 n5 101, 30 n3 0")
                        .results())
                .containsExactly(
                        "1 final #2 [10, 20) {tag=root}",
                        "3 final #2 [10, 20) {tag=root/n6} from 1 since 10",
                        "2 final #2 [15, 25) {tag=root}");
    }

    @Test
    void aSituationCanEndAndLeaveItsParts() {
        assertThat(Trial.of(folder, splitting().endAfter(1, "$$tag"), "0 n1 101, 1 n1 102, 30 n3 0")
                        .results())
                .startsWith("1 final #1 [0, 10) {tag=root}", "2 final #2 [10, 20) {tag=root/n5} from 1 since 10");
    }

    @Test
    void partsCannotEscapeTheBudgetForRepeats() {
        Draft draft = new Draft()
                .set("split", "foreach $$lockedArea as $$part [MVEL] $$last = $$part; [/MVEL]")
                .set("nextIterationTimeFrame", "startsAt $$startTime withDurationOf 10s");
        Trial trial = Trial.of(folder, List.of(draft), "0 n1 101, 30 n3 0", Map.of(), new Budgets(3, 100, 100));
        assertThat(trial.results()).hasSize(3).last().isEqualTo("3 failed #3 [0, 10) from 2 since 0");
    }

    @Test
    void anIdentityComesBackWithItsContextAndCountsOn() {
        Trial trial = Trial.of(folder, returning(new Draft(), "15s"), "0 n1 101, 25 n2 102, 51 n3 103, 70 n3 0");
        assertThat(trial.results())
                .containsExactly(
                        "1 final #1 [0, 10) {seen=[101.0]}",
                        "1 final #2 [25, 35) {seen=[101.0, 102.0]} resumed since 25",
                        "2 final #1 [51, 61) {seen=[103.0]}");
        assertThat(trial.indications()).containsExactly("0 [n1] new 1", "25 [n2] new 1", "51 [n3] new 2");
        assertThat(trial.outputs())
                .filteredOn(Output.Result.class::isInstance)
                .extracting(result -> ((Output.Result) result).id())
                .containsExactly("River/1/1", "River/1/2", "River/2/1");
        assertThat(trial.summary().situations()).isEqualTo(2);
    }

    @Test
    void whatItLeftBehindIsReleasedWhenItComesBack() {
        Draft draft = returning(new Draft(), "1m")
                .set("terminate", "if true with result $$seen keep area registration if true");
        assertThat(Trial.of(folder, draft, "0 n1 101, 25 n2 102, 70 n3 0").releases())
                .containsExactly("1#1 ended 1");
    }

    @Test
    void aPartCanBeALostSituation() {
        Draft draft = splitting().set("reidentify", """
                        within 1m [MVEL]
                        lost = $$lostSituations[0];
                        lost['$$tag'] = lost['$$tag'] + '+' + $$splitContext['$$tag'];
                        $$splitContext['$$own'] == 't:n6' && lost['$$ending'] == 'final' && lost['$$mergedInto'] == 0 ? lost : null
                        [/MVEL]""");
        assertThat(Trial.of(folder, draft, "0 n9 101, 30 n1 101, 31 n1 102, 60 n3 0")
                        .results())
                .endsWith(
                        "1 final #3 [40, 50) {tag=root+root/n6} from 2 resumed since 40",
                        "2 final #2 [40, 50) {tag=root}",
                        "3 final #2 [40, 50) {tag=root/n5} from 2 since 40");
    }

    @Test
    void aLostSituationsVariableNeedsItsDollars() {
        Draft draft = new Draft()
                .set(
                        "reidentify",
                        "within 1m [MVEL] lost = $$lostSituations[0]; lost['ending'] == 'final' ? lost : null [/MVEL]");
        assertThat(Trial.of(folder, draft, "0 n1 101, 25 n2 102, 70 n3 0").problems())
                .singleElement()
                .asString()
                .endsWith("a variable's name starts with $$, as in \"$$ending\"");
    }

    @Test
    void aFaultyReidentificationCostsTheIndication() {
        Draft draft = new Draft().set("reidentify", "within 1m [MVEL] $$lostSituations.size() [/MVEL]");
        Trial trial = Trial.of(folder, draft, "0 n1 101, 25 n2 102, 70 n3 0");
        assertThat(trial.indications()).containsExactly("0 [n1] new 1", "25 [n2] ignored");
        assertThat(trial.problems())
                .singleElement()
                .asString()
                .endsWith("must give one of $$lostSituations, or null, but gave 1");
    }
}
