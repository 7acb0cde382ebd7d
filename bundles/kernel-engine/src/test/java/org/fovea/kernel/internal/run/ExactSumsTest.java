package org.fovea.kernel.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExactSumsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 20, 60, 120, 2100})
    void isTheExactSumRoundedOnce(int exponentSpread) {
        Random random = new Random(exponentSpread);
        ExactSums sums = new ExactSums(2);
        Deque<Double> window = new ArrayDeque<>();
        BigDecimal exact = BigDecimal.ZERO;
        for (int step = 0; step < 3000; step++) {
            if (!window.isEmpty() && random.nextInt(8) < window.size()) {
                double value = window.removeFirst();
                sums.remove(1, value);
                exact = exact.subtract(new BigDecimal(value));
            } else {
                // Few digits make exact ties between two doubles likely.
                double digits = random.nextBoolean() ? random.nextDouble() * 2 - 1 : random.nextInt(3) - 1;
                double value =
                        Math.scalb(digits, Math.min(1023, random.nextInt(exponentSpread + 1) - exponentSpread / 2));
                window.add(value);
                sums.add(1, value);
                exact = exact.add(new BigDecimal(value));
            }
            assertThat(sums.get(1)).as("%s", window).isEqualTo(Double.parseDouble(exact.toString()));
        }
        assertThat(sums.get(0)).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "NaN, 1, NaN",
        "Infinity, 1, Infinity",
        "-Infinity, -Infinity, -Infinity",
        "Infinity, -Infinity, NaN",
        "1.7e308, 1.7e308, Infinity",
        "1e300, 4.9e-324, 1e300"
    })
    void extremeValuesLeaveNoTrace(double first, double second, Double together) {
        ExactSums sums = new ExactSums(1);
        sums.add(0, first);
        sums.add(0, second);
        sums.add(0, 0.1);
        assertThat(Double.valueOf(sums.get(0))).isEqualTo(together);

        sums.remove(0, first);
        sums.remove(0, second);
        assertThat(sums.get(0)).isEqualTo(0.1);
    }

    @Test
    void aTinyValueBreaksATie() {
        ExactSums sums = new ExactSums(1);
        sums.add(0, 1);
        sums.add(0, Math.ulp(1.0) / 2);
        assertThat(sums.get(0)).isEqualTo(1.0);

        sums.add(0, Double.MIN_VALUE);
        assertThat(sums.get(0)).isEqualTo(Math.nextUp(1.0));
    }
}
