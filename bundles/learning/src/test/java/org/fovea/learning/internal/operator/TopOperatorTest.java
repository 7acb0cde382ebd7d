package org.fovea.learning.internal.operator;

import static org.assertj.core.api.Assertions.assertThat;

import org.fovea.learning.internal.pipeline.Bench;
import org.junit.jupiter.api.Test;

class TopOperatorTest {
    @Test
    void anItemCountsWithItsNewestEventAndTiesGoToTheLowerName() {
        Bench bench = Bench.of("top: {operator: top-k, from: V, k: 2, every: 10s}")
                .feed("V", "1 n1 9, 2 n10 5, 3 n2 5")
                .restart()
                .feed("V", "4 n1 1, 10 n3 7")
                .finish();

        assertThat(bench.told("rank", "node", "value", "partial"))
                .containsExactly("1 n2 5 null", "2 n10 5 null", "1 n3 7 true");
    }

    @Test
    void itRanksAWindowsResultsAtTheWindowsEnd() {
        Bench bench =
                Bench.of("""
                mean: {operator: window, from: V, range: 10s, slide: 10s, aggregate: {mean: average(value)}}
                coldest: {operator: top-k, from: mean, k: 1, order: lowest}
                """).feed("V", "1 a 1, 2 a 9, 3 b 4, 10 a 2, 11 b 3").advanceTo(20_000);

        assertThat(bench.told("time", "node", "mean")).containsExactly("10 b 4", "20 a 2");
    }

    @Test
    void eachKeyHasARankingOfItsOwn() {
        Bench bench = Bench.of("top: {operator: top-k, from: V, k: 1, key: 'node.substring(0, 1)', every: 10s}")
                .feed("V", "1 a1 1, 2 a2 2, 3 b1 0")
                .advanceTo(10_000);

        assertThat(bench.told("node")).containsExactly("a2", "b1");
    }
}
