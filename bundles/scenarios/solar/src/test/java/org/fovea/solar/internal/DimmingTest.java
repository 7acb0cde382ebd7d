package org.fovea.solar.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DimmingTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a fall one reading ago     | 10 | 100 100 100 50 90                 | 0.5
            a fall that is too recent  | 10 | 100 100 100 100 10                | NaN
            a panel that stays dark    | 10 | 100 100 100 20 20 20              | NaN
            a second shadow            | 10 | 10 80 80 80 80 80 80 80 40 40     | 0.5
            a dip within the noise     | 10 | 100 90 105 88 101 92 80 100       | NaN
            a gap before the fall      | 30 | 100 NaN 100 25 25                 | 0.75
            the last of a frame        |  5 | 100 100 100 100 40 50 100         | 0.5
            the middle of a frame      |  5 | 100 100 100 100 40 50             | NaN
            too few readings           | 10 | 100 10                            | NaN
            night                      | 10 | 0 0 0 -1 -1                       | NaN
            """)
    void givesTheShareLostByAFallingPanel(String what, int period, String readings, double expected) {
        double[] values = Arrays.stream(readings.split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat((Object) new Dimming().apply(Field.every(period, values))).isEqualTo(expected);
    }
}
