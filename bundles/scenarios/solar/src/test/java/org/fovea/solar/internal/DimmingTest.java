package org.fovea.solar.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DimmingTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a fall that is 20 s old   | 100 80 60 40 90 90                  | 0.5
            a fall that is too recent | 100 100 100 100 10 10               | NaN
            a panel that stays dark   | 100 20 20 20 20 20                  | NaN
            a second shadow           | 10 100 99 99 99 99 99 50 50 50 50   | 0.5
            too few readings          | 100 10 10                           | NaN
            night                     | 0 0 -1 -1 -1 -1                     | NaN
            """)
    void givesTheShareLostAtANewLow(String what, String everyTenSeconds, double expected) {
        double[] values = Arrays.stream(everyTenSeconds.split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat((Object) new Dimming().apply(Field.everyTenSeconds(values))).isEqualTo(expected);
    }
}
