package org.fovea.telco.internal.links;

import static org.assertj.core.api.Assertions.assertThat;

import org.fovea.api.model.Window;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignsTest {
    @ParameterizedTest
    @CsvSource({
        "1 0, Infinity",
        "1 1 1 0, Infinity",
        "0 1 1 1 0, 30",
        "1 0 1 0, 10",
        "0, NaN",
        "0 0, NaN",
        "1 0 0, NaN",
        "0 1, NaN"
    })
    void uptimeHasAResultOnlyAsAPortGoesDown(String states, double seconds) {
        assertThat(Double.valueOf(new Uptime().apply(everyTenSeconds(states, 1))))
                .isEqualTo(Double.valueOf(seconds));
    }

    @ParameterizedTest
    @CsvSource({
        "1 2 3 4 5 5 5 5, 1000, 30",
        "1 2 0 4 5 5 5 5, 1000, 30",
        "1 2 3 4 5 5 0 5 5, 1000, 40",
        "7 8 9 1 2 2 2 2, 1000, 30",
        "1 2 3 4 5 0 0 0 0, 1000, 30",
        "1 2 3 4 5 5 5, 1000, NaN",
        "1 2 3 4 5 5 5 5 5, 1000, NaN",
        "1 2 3 4 5 5 5 5 0, 1000, NaN",
        "1 2 3 4 5 0 7 8, 1000, NaN",
        "5 5 5 5 5 5 5 5, 1000, NaN",
        "1 1 2 2 3 3 4 4 4 4, 1000, NaN",
        "1 2 3 4 5 5 5 5, 10, NaN"
    })
    void silenceHasOneResultWhenSteadyTrafficStops(String counts, int unit, double seconds) {
        assertThat(Double.valueOf(new Silence().apply(everyTenSeconds(counts, unit))))
                .isEqualTo(Double.valueOf(seconds));
    }

    private static Window everyTenSeconds(String text, int unit) {
        String[] values = text.split(" ", -1);
        return new Window() {
            @Override
            public int size() {
                return values.length;
            }

            @Override
            public double value(int index) {
                return Double.parseDouble(values[index]) * unit;
            }

            @Override
            public long timestamp(int index) {
                return 10_000L * index;
            }
        };
    }
}
