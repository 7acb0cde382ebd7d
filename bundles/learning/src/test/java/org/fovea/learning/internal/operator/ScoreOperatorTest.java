package org.fovea.learning.internal.operator;

import static org.assertj.core.api.Assertions.assertThat;

import org.fovea.learning.internal.pipeline.Bench;
import org.junit.jupiter.api.Test;

class ScoreOperatorTest {
    @Test
    void severalInputsAreJoinedByNodeAndScoredOncePerInstant() {
        Bench bench = Bench.of("risk: {operator: score, from: [Smoke, Temperature, CO], model: fire-published}")
                .feed("Smoke", "1 a 1, 1 b 1")
                .feed("Temperature", "1 a 0.2")
                .feed("CO", "1 a 0")
                .restart()
                .feed("Temperature", "2 a 0.7")
                .feed("CO", "2 a 1")
                .finish();

        assertThat(bench.told("node", "model", "version")).containsExactly("a fire-published 0", "a fire-published 0");
        assertThat(bench.told("value").get(0)).startsWith("2.4649");
        assertThat(bench.told("value").get(1)).startsWith("-1.8785");
    }

    @Test
    void aFeatureThatNothingGivesIsReported() {
        Bench bench =
                Bench.of("risk: {operator: score, from: Smoke, model: fire}").feed("Smoke", "1 a 1");

        assertThat(bench.told("value")).isEmpty();
        assertThat(bench.problems()).singleElement().asString().contains("no input or field is called temperature");
    }
}
