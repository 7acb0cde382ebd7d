package org.fovea.learning.internal.fire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.learning.Examples;
import org.fovea.learning.internal.LearningFunctions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The stages one by one. FireDetectionIT runs the template. */
class FireTest {
    private static final ModelCalls DEFAULTS = new Functions(List.of(new LearningFunctions())).modelsAt(0);

    @ParameterizedTest
    @CsvSource({"0.5,0.1,0.5,0.1600", "1,0.2,0,2.4649", "1,0.7,1,-1.8786"})
    void l6ThePublishedNetwork(double smoke, double temperature, double co, double output) {
        assertThat(DEFAULTS.predict("fire-published", smoke, temperature, co)).isCloseTo(output, within(1e-4));
    }

    @Test
    void l7TheNetworkThatTheBuildTrained() {
        Examples samples = FireModels.samples();
        double[] errors = IntStream.range(0, samples.rows().size())
                .mapToDouble(
                        i -> Math.abs(DEFAULTS.predict("fire", samples.rows().get(i))
                                - Examples.number(samples.targets().get(i))))
                .toArray();

        assertThat(errors).hasSize(22);
        assertThat(Math.sqrt(Arrays.stream(errors).map(error -> error * error).sum() / 22))
                .isLessThanOrEqualTo(0.05);
        assertThat(Arrays.stream(errors).max().orElseThrow()).isLessThanOrEqualTo(0.12);
        assertThat(DEFAULTS.predict("fire", 1, 0.2, 0)).isLessThan(0.1);
        assertThat(DEFAULTS.predict("fire", 1, 0.7, 1)).isGreaterThan(0.85);
    }

    @ParameterizedTest
    @CsvSource({
        "0,0,0,0.0672",
        "0,0.5,0,0.1333",
        "0.5,0.5,0,0.5",
        "0.8,0.8,2,0.7379",
        "0.8,0.8,3,0.7560",
        "1,1,10,0.9328",
        "1,1,500,0.9328"
    })
    void l8TheFuzzyDecision(double expert, double network, int duration, double probability) {
        assertThat(Fire.decide(expert, network, duration)).isCloseTo(probability, within(1e-4));
    }

    @Test
    void theExpertTableAnswersOnlyForItsRows() {
        assertThat(DEFAULTS.lookup("fire-expert", List.of(0.8, 0.5, 0.8), "probability"))
                .isEqualTo(0.8);
        assertThat(DEFAULTS.lookup("fire-expert", List.of(0.8, 0.6, 0.8))).isNull();
    }

    @Test
    void decimalChangesThatAddUpToTheLimitAreNoRise() {
        FireGroup group =
                new FireGroup(1, 3).with(0.4 - 0.3, 5, 1).with(0.9 - 0.7, 5, 1).with(0.8 - 0.6, 5, 1);

        assertThat(group.risesAbove(0.5)).isFalse();
        assertThat(group.risesAbove(0.499)).isTrue();
    }

    @Test
    void theLastChangeOfADeadSensorNeitherHidesNorMakesARise() {
        assertThat(new FireGroup(1, 3)
                        .with(0.6, 50, 1)
                        .with(-0.9, 5, 1)
                        .with(0, 50, 1)
                        .risesAbove(0.5))
                .isTrue();
        assertThat(new FireGroup(1, 3)
                        .with(0.1, 50, 1)
                        .with(0.45, 5, 1)
                        .with(0, 50, 1)
                        .risesAbove(0.5))
                .isFalse();
    }
}
