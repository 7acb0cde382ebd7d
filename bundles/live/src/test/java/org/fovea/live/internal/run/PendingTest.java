package org.fovea.live.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PendingTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void eventsLeaveByTimeAndThenByArrivalAndNoInstantIsCut(int seed) {
        Random random = new Random(seed);
        Pending pending = new Pending();
        List<long[]> arrived = new ArrayList<>();
        List<Integer> left = new ArrayList<>();
        for (long watermark = 0; watermark <= 2_020; watermark += 5) {
            for (int message = watermark < 2_000 ? random.nextInt(4) : 0; message > 0; message--) {
                EventBatch.Builder batch = new EventBatch.Builder(0);
                for (long time : random.longs(random.nextInt(8), watermark, watermark + 12)
                        .toArray()) {
                    batch.add(time, arrived.size(), 0, null);
                    arrived.add(new long[] {time, arrived.size()});
                }
                pending.add(batch.build());
            }
            while (pending.nextTime() < watermark + 5) {
                EventBatch taken = pending.take(watermark + 5, 1 + random.nextInt(6));
                assertThat(taken.time(taken.size() - 1)).isLessThan(Math.min(watermark + 5, pending.nextTime()));
                IntStream.range(0, taken.size()).forEach(i -> left.add(taken.stream(i)));
            }
        }
        arrived.sort(Comparator.comparingLong(event -> event[0]));
        assertThat(left).isEqualTo(arrived.stream().map(event -> (int) event[1]).toList());
        assertThat(pending.size()).isZero();
    }
}
