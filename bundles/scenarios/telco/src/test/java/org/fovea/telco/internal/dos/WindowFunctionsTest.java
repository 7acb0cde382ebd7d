package org.fovea.telco.internal.dos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowFunctionsTest {
    @ParameterizedTest
    @CsvSource({
        "100 100 100 120, 10",
        "100 100 900 100 100 100 120, 10",
        "90 110 90 110 100 142, 2",
        "100 100 100 80, -10"
    })
    void aSurgeIsMeasuredInTheNoiseOrElseInTwoPercentOfTheLevel(String readings, double expected) {
        assertThat(new Surge().apply(Samples.parse(readings))).isCloseTo(expected, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({
        "100 100 100 100 100 100 300, 0",
        "100 100 100 100 100 300 300, 100",
        "100 100 100 300 300 300 300, 100",
        "100 100 100 300 300 300 300 300, 0"
    })
    void aStepLastsFromItsSecondReadingToItsFourth(String readings, double expected) {
        assertThat(new LastingStep().apply(Samples.parse(readings))).isEqualTo(expected);
    }

    @Test
    void tooFewReadingsGiveNoResult() {
        assertThat(new Surge().apply(Samples.parse("1 NaN 1 9"))).isNaN();
        assertThat(new LastingStep().apply(Samples.parse("1 9 9"))).isNaN();
    }
}
