package org.fovea.windows.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.stream.LongStream;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Functions;
import org.fovea.api.model.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardWindowFunctionsTest {
    private static final long START = 1_700_000_000_000L;
    private static final Functions FUNCTIONS = new Functions(List.of(new StandardWindowFunctions()));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            first        | 7 8 9           | 7
            last         | 7 8 9           | 9
            drop         | 100 120 40      | 60
            drop         | 40 100          | -60
            drop         | 40              | NaN
            relativeDrop | 200 50          | 0.75
            relativeDrop | 0 -5            | NaN
            relativeDrop | 5               | NaN
            shift        | 1 3 10 20       | 13
            shift        | 1 3 999 10 20   | 13
            shift        | 5               | NaN
            rate         | 100 130 160     | 3
            rate         | 100 130 10 30   | 2
            rate         | 100 NaN 130     | NaN
            rate         | 100             | NaN
            slope        | 0 5 10          | 0.5
            slope        | 1 3 2 6         | 0.14
            slope        | 4               | NaN
            stddev       | 2 4 4 4 5 5 7 9 | 2
            stddev       | 0.1 0.1 0.1     | 0
            stddev       | 3               | 0
            zscore       | 2 4 4 4 5 5 7 9 | 2
            zscore       | 0.1 0.1 0.1     | NaN
            median       | 9 1 5           | 5
            median       | 9 1 5 2         | 3.5
            median       | 1e308 1e308     | 1e308
            median       | 1 2 NaN         | NaN
            """)
    void givesTheDefinedValueForReadingsTenSecondsApart(String function, String readings, Double expected) {
        double[] values = Arrays.stream(readings.split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat((Double) apply(function, everyTenSeconds(values))).isEqualTo(expected);
    }

    @Test
    void ratesFollowUnevenSubSecondTimes() {
        Window window = new Readings(new double[] {0, 1, 8}, new long[] {START, START + 125, START + 1000});
        assertThat(apply("rate", window)).isEqualTo(8);
        assertThat(apply("slope", window)).isEqualTo(8);
    }

    @Test
    void readingsOfOneInstantHaveNoRate() {
        Window window = new Readings(new double[] {1, 2}, new long[] {START, START});
        assertThat(apply("rate", window)).isNaN();
        assertThat(apply("slope", window)).isNaN();
    }

    @Test
    void aLargeCommonLevelCostsNoPrecision() {
        Random random = new Random(1);
        for (int run = 0; run < 200; run++) {
            double[] values = random.ints(2 + random.nextInt(30), 0, 100_000)
                    .asDoubleStream()
                    .toArray();
            double[] raised = Arrays.stream(values).map(value -> value + 1e15).toArray();
            for (String function : List.of("drop", "shift", "slope", "stddev", "zscore")) {
                assertThat(apply(function, everyTenSeconds(raised)))
                        .isCloseTo(apply(function, everyTenSeconds(values)), within(1e-9));
            }
        }
    }

    @Test
    void loadsWithoutOsgi() {
        assertThat(ServiceLoader.load(FunctionLibrary.class)).hasAtLeastOneElementOfType(StandardWindowFunctions.class);
    }

    private static double apply(String function, Window window) {
        return FUNCTIONS.windowFunctions().get(function).apply(window);
    }

    private static Window everyTenSeconds(double[] values) {
        return new Readings(
                values,
                LongStream.range(0, values.length).map(i -> START + i * 10_000).toArray());
    }

    private record Readings(double[] values, long[] timestamps) implements Window {
        @Override
        public int size() {
            return values.length;
        }

        @Override
        public double value(int index) {
            return values[index];
        }

        @Override
        public long timestamp(int index) {
            return timestamps[index];
        }
    }
}
