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

class SummedRingTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 20, 60, 120, 2100})
    void isTheExactSumRoundedOnce(int exponentSpread) {
        Random random = new Random(exponentSpread);
        SummedRing ring = new SummedRing();
        Deque<Double> window = new ArrayDeque<>();
        BigDecimal exact = BigDecimal.ZERO;
        for (int step = 0; step < 3000; step++) {
            if (!window.isEmpty() && random.nextInt(8) < window.size()) {
                double value = window.removeFirst();
                ring.remove(value);
                exact = exact.subtract(new BigDecimal(value));
            } else {
                // Few digits make exact ties between two doubles likely.
                double digits = random.nextBoolean() ? random.nextDouble() * 2 - 1 : random.nextInt(3) - 1;
                double value =
                        Math.scalb(digits, Math.min(1023, random.nextInt(exponentSpread + 1) - exponentSpread / 2));
                if (!window.isEmpty() && random.nextBoolean()) {
                    exact = exact.subtract(new BigDecimal(window.getFirst()));
                    ring.replace(window.removeFirst(), value);
                } else {
                    ring.add(value);
                }
                window.add(value);
                exact = exact.add(new BigDecimal(value));
            }
            assertThat(ring.sum()).as("%s", window).isEqualTo(Double.parseDouble(exact.toString()));
        }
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
        SummedRing ring = new SummedRing();
        ring.add(first);
        ring.add(second);
        ring.add(0.1);
        assertThat(Double.valueOf(ring.sum())).isEqualTo(together);

        ring.replace(first, 0);
        ring.remove(second);
        assertThat(ring.sum()).isEqualTo(0.1);
    }

    @Test
    void aTinyValueBreaksATie() {
        SummedRing ring = new SummedRing();
        ring.add(1);
        ring.add(Math.ulp(1.0) / 2);
        assertThat(ring.sum()).isEqualTo(1.0);

        ring.add(Double.MIN_VALUE);
        assertThat(ring.sum()).isEqualTo(Math.nextUp(1.0));
    }
}
