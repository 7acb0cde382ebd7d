package org.fovea.api.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NaturalOrderTest {
    @ParameterizedTest
    @CsvSource({
        "panel_2, panel_10",
        "a, a1",
        "a1, a-1",
        "a1b2, a1b10",
        "a01, a1",
        "a01, a2",
        "n99999999999999999998, n99999999999999999999",
        "CMB-002-7, CMB-010-1",
        "B, a"
    })
    void putsTheFirstBeforeTheSecond(String first, String second) {
        assertThat(NaturalOrder.compare(first, second)).isNegative();
        assertThat(NaturalOrder.compare(second, first)).isPositive();
    }

    @Test
    void isATotalOrderOnRandomNames() {
        Random random = new Random(1);
        List<String> names = Stream.generate(() -> random.ints(random.nextInt(6), 0, 6)
                        .mapToObj(i -> "0019a-".substring(i, i + 1))
                        .collect(Collectors.joining()))
                .limit(600)
                .distinct()
                .sorted(NaturalOrder::compare)
                .toList();
        for (int i = 0; i < names.size(); i++) {
            for (int j = 0; j < names.size(); j++) {
                assertThat(Integer.signum(NaturalOrder.compare(names.get(i), names.get(j))))
                        .isEqualTo(Integer.compare(i, j));
            }
        }
    }
}
