package org.fovea.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.fovea.api.results.Output;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassificationTest {
    /** Situations 1 and 2 lock n1 and n5. The last indication, for n3 and n4, lies half in 1's focus and wholly in 2's. */
    private static final String TWO_FOCUSES = "0 n1 101, 0 n5 102, 1 n3 103";

    @TempDir
    Path folder;

    @Test
    void aDuplicateRenewsTheThreshold() {
        Trial trial = Trial.of(
                folder,
                new Draft().set("duplicationThreshold", "20s"),
                "0 n1 101, 20 n1 101, 40 n1 101, 60.001 n1 101");

        assertThat(trial.indications())
                .containsExactly("0 [n1] new 1", "20 [n1] duplicate", "40 [n1] duplicate", "60.001 [n1] new 2");
    }

    @Test
    void anIndicationInALockedAreaJoinsWhateverTheRulesSay() {
        Draft draft = new Draft()
                .part("collisions", "collisionAction noAction if LA overlap == 100%;")
                .mvel("postIterationProcessing", "$$times = []; foreach (i : $$indications) { $$times.add(i.time) }")
                .publish("$$times")
                .endAfter(2, "FalseSituation");

        assertThat(Trial.of(folder, draft, "0 n1 101, 5 n1 101, 10 n1 101, 30 n2 0")
                        .results())
                .containsExactly(
                        "1 interim #1 [0, 10) {times=[0, 5]}",
                        "1 interim #2 [10, 20) {times=[0, 5, 10]}",
                        "1 false #2 [10, 20)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                                                                  | new 3
            collisionAction preventNew if LA overlap > 0%;                                                      | new 3
            collisionAction noAction if FA overlap == 50%;                                                      | ignored
            collisionAction addToExisting if FA overlap >= 50%;                                                 | additional [1, 2]
            collisionAction addToExisting, startNew if FA overlap > 50% and LA overlap <= 0%;                   | new 3 [2]
            collisionAction startNew if FA overlap == 100%; collisionAction preventNew if FA overlap < 100%;    | ignored
            collisionAction startNew if FA overlap > 0%; collisionAction preventNew if FA overlap > 0%;         | new 3
            collisionAction addToExisting, stopActionExecution if FA overlap > 0%;                              | additional [2]
            collisionAction startNew, stopActionExecution if FA overlap > 50.5%; collisionAction preventNew if FA overlap > 0%; | new 3
            FACollision [MVEL][/MVEL];                                                                          | ignored
            FACollision [MVEL] if ($$collisions.size() == 2 && $$initialTF.getStartTime() == 1) { CONTEXT.requestStartNew() } [/MVEL]; | new 3
            FACollision [MVEL] foreach (c : $$collisions) { if (c.getGradeFa() < $$potentialLA.size()) { CONTEXT.setAction(c, CollisionAction.AddToExisting) } } [/MVEL]; | additional [1]
            FACollision [MVEL] foreach (c : $$collisions) { r = c.getAreaRegistration(); if (r.getFocusArea().overlaps($$potentialLA) == 2 && r.getTimeFrame().overlaps($$initialTF) == 9 && r.getFpId() == 2 && r.getLockedArea().contains("t:n5")) { CONTEXT.setAction(c, AddToExisting) } } [/MVEL]; | additional [2]
            """)
    void theTemplateDecidesOnFocusCollisions(String collisions, String outcome) {
        Trial trial = Trial.of(folder, pairs("t:n3", "t:n4").part("collisions", collisions), TWO_FOCUSES);

        assertThat(trial.indications()).containsExactly("0 [n1] new 1", "0 [n5] new 2", "1 [n3, n4] " + outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                                    | ignored
            collisionAction startNew if LA overlap == 50%;                        | ignored
            collisionAction addToExisting, startNew if LA overlap == 50%;         | additional [2]
            FACollision [MVEL] CONTEXT.requestStartNew() [/MVEL];                 | ignored
            partialLACollision [MVEL] foreach (c : $$collisions) { if (c.getGradeLa() == 0) { CONTEXT.setAction(c, AddToExisting) } } [/MVEL]; | additional [1]
            """)
    void aPartlyLockedAreaNeverStartsASituation(String collisions, String outcome) {
        Trial trial = Trial.of(folder, pairs("t:n3", "t:n5").part("collisions", collisions), TWO_FOCUSES);

        assertThat(trial.indications()).last().isEqualTo("1 [n3, n5] " + outcome);
    }

    @Test
    void anIgnoredIndicationSaysWhy() {
        Draft draft = new Draft()
                .set("potentialFocusArea", Draft.NEIGHBOURS)
                .part("collisions", "collisionAction preventNew if FA overlap == 100%;");

        assertThat(Trial.of(folder, draft, "0 n1 101, 1 n2 101").outputs())
                .filteredOn(Output.Classified.class::isInstance)
                .map(classified -> ((Output.Classified) classified).reason())
                .containsExactly(
                        null, "it lies in the focus area of situation 1, and a collision rule says preventNew");
    }

    /** A reading of 103 indicates these two nodes, and a focus reaches two nodes each way. */
    private static Draft pairs(String first, String second) {
        return new Draft()
                .watch(Draft.forEachNode("$$indicationNodes", """
                        when MeasurementEvent(value > 100, $v : value) from entry-point "$${{n?Level}}"
                        then publishIndication($v == 103 ? java.util.List.of("%s", "%s") : java.util.List.of("$${{n}}")); end""".formatted(first, second), "indications"))
                .set(
                        "potentialFocusArea",
                        "from sparql \"$${{indicatedNodes}} (t:next|^t:next)?/(t:next|^t:next)? ?VALUE\"");
    }
}
