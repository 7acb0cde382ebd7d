package org.fovea.solar.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NearestTest {
    @Test
    void agreesWithSortingAllPlaces() {
        Random random = new Random(4);
        for (int size : new int[] {0, 1, 5, 300}) {
            List<Vector> places = Stream.generate(() -> new Vector(random.nextGaussian(), 10 * random.nextGaussian()))
                    .limit(size)
                    .toList();
            Nearest nearest = new Nearest(places);
            for (int i = 0; i < 50; i++) {
                Vector point = new Vector(5 * random.nextGaussian(), 5 * random.nextGaussian());
                assertThat(nearest.to(point, 10))
                        .containsExactly(IntStream.range(0, size)
                                .boxed()
                                .sorted(Comparator.comparingDouble(
                                        index -> places.get(index).minus(point).squared()))
                                .limit(10)
                                .mapToInt(index -> index)
                                .toArray());
            }
        }
    }
}
