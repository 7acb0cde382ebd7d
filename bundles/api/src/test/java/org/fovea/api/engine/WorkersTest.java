package org.fovea.api.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void resultsComeInOrder(int threads) {
        try (Workers workers = new Workers(threads)) {
            for (int n = 0; n < 50; n++) {
                assertThat(workers.map(n, i -> i))
                        .isEqualTo(IntStream.range(0, n).boxed().toList());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void theFirstFailureIsTheOneThrown(int threads) {
        try (Workers workers = new Workers(threads)) {
            assertThatThrownBy(() -> workers.map(40, i -> Objects.checkIndex(i, 7)))
                    .hasMessage("Index 7 out of bounds for length 7");
        }
    }
}
