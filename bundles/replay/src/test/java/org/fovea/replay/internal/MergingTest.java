package org.fovea.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergingTest {
    @TempDir
    Path folder;

    /** After its first iteration, a situation asks for the nodes that a reading of 101 or 102 stands for. */
    private static Draft growing(String nodesFor101, String nodesFor102) {
        return new Draft()
                .mvel("contextInitialization", "$$seen = []; $$absorbed = [];")
                .mvel(
                        "postIterationProcessing",
                        "$$wanted = $$seen[0] == 101 ? " + nodesFor101 + " : " + nodesFor102 + ";")
                .set("nextLockedArea", "$$wanted")
                .set("nextIterationTimeFrame", "startsAt $$startTime withDurationOf 10s")
                .mvel(
                        "mergeFunction",
                        "CONTEXT_B.get('$$absorbed').add([CONTEXT_A.get('$$lockedArea'), CONTEXT_A.get('$$absorbed'), CONTEXT_B.get('$$iterationCounter')]);")
                .endAfter(3, "$$absorbed");
    }

    @Test
    void aLaterTurnInTheSameRoundTakesOver() {
        Trial trial = Trial.of(folder, growing("['t:n1', 't:n2']", "['t:n1', 't:n2']"), "0 n1 101, 0 n2 102, 20 n3 0");

        assertThat(trial.results())
                .containsExactly("1 merged #1 [0, 10) 2", "2 final #3 [0, 10) {absorbed=[[[n1], [], 1]]}");
        assertThat(trial.releases()).startsWith("1#1 transferred 2", "1#1 superseded 2", "2#1 replaced 2");
    }

    @Test
    void anEarlierTurnTakesOverInItsNextIteration() {
        Trial trial = Trial.of(folder, growing("['t:n1']", "['t:n1', 't:n2']"), "0 n1 101, 0 n2 102, 20 n3 0");

        assertThat(trial.results())
                .containsExactly("2 merged #1 [0, 10) 1", "1 final #3 [0, 10) {absorbed=[[[n2], [], 2]]}");
    }

    @Test
    void theMergeFunctionRunsEvenIfTheSurvivorIsRefusedNext() {
        Trial trial = Trial.of(
                folder, growing("['t:n1', 't:n2']", "['t:n2', 't:n3']"), "0 n1 101, 0 n2 102, 0 n3 103, 20 n4 0");

        assertThat(trial.results())
                .containsExactly(
                        "1 merged #1 [0, 10) 2",
                        "2 merged #1 [0, 10) 3",
                        "3 final #3 [0, 10) {absorbed=[[[n2], [[[n1], [], 1]], 1]]}");
    }

    @Test
    void aSurvivorThatEndsAtThatTurnRunsNoMergeFunction() {
        Draft draft = growing("['t:n1']", "['t:n1', 't:n2']").endAfter(2, "$$absorbed");

        assertThat(Trial.of(folder, draft, "0 n1 101, 0 n2 102, 20 n3 0").results())
                .last()
                .isEqualTo("1 final #2 [0, 10) {absorbed=[]}");
    }

    @Test
    void aKeptRegistrationAbsorbsIndicationsButYieldsToARequest() {
        Draft draft = growing("['t:n1']", "['t:n1', 't:n2']")
                .part("terminate", """
                terminate if [MVEL] $$seen[0] == 101 [/MVEL] with result FalseSituation keep area registration if [MVEL] true [/MVEL]
                terminate if [MVEL] $$iterationCounter == 2 [/MVEL] with result $$lockedArea keep area registration if [MVEL] false [/MVEL]""")
                .set("initialTimeFrame", "startsAt [MVEL] 0 [/MVEL] withDurationOf [MVEL] 5 * 2 [/MVEL]");
        Trial trial = Trial.of(folder, draft, "0 n1 101, 0 n2 0, 11 n1 101, 12 n2 102");

        assertThat(trial.indications()).containsExactly("0 [n1] new 1", "11 [n1] additional [1]", "12 [n2] new 2");
        assertThat(trial.results()).containsExactly("1 false #1 [0, 10)", "2 final #2 [0, 10) {lockedArea=[n1, n2]}");
        assertThat(trial.releases()).contains("1#1 displaced 1");
    }

    @Test
    void aFaultyMergeFunctionFailsTheSurvivor() {
        Draft draft = growing("['t:n1']", "['t:n1', 't:n2']")
                .mvel("mergeFunction", "CONTEXT_B.put('$' + '$lockedArea', []);");
        Trial trial = Trial.of(folder, draft, "0 n1 101, 0 n2 102, 20 n3 0");

        assertThat(trial.results()).last().isEqualTo("1 failed #2 [0, 10)");
        assertThat(trial.problems())
                .singleElement()
                .asString()
                .startsWith("mergeFunction")
                .endsWith("$$lockedArea is read-only");
    }
}
