package org.fovea.solar.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClearSkyTest {
    @Test
    void aBrightEdgeDoesNotLiftTheLevel() {
        assertThat(level(time -> time % 60 < 20 ? 130 : 100)).isEqualTo(100);
    }

    @Test
    void halfAnHourOfShadeHardlyLowersIt() {
        assertThat(level(time -> time < 1800 ? 100 : 30)).isBetween(90.0, 100.0);
    }

    @Test
    void itSinksWithTheAfternoonSun() {
        assertThat(level(time -> 100 - 25 * time / 3600)).isBetween(75.0, 75 / 0.9);
    }

    @Test
    void itRisesAsSoonAsALongShadeEnds() {
        assertThat(level(time -> time < 3540 ? 20 : 100)).isGreaterThan(80);
    }

    private static double level(DoubleUnaryOperator overAnHour) {
        double[] times = IntStream.range(0, 360).mapToDouble(i -> 10.0 * i).toArray();
        return ClearSky.level(times, Arrays.stream(times).map(overAnHour).toArray(), times.length);
    }
}
