package org.fovea.report.internal.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.TimeFrame;
import org.fovea.report.internal.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExaminedTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void eachEventCountsOnceHoweverTheFramesOverlap(long seed) {
        Columns columns = new Columns();
        columns.use(Fixtures.field(6).streams());
        Examined examined = new Examined(columns);
        examined.reachBack(200);
        Set<List<Long>> seen = new HashSet<>();
        Random random = new Random(seed);
        for (int now = 0; now < 5_000; now += random.nextInt(20)) {
            long start = now - random.nextInt(200);
            TimeFrame span = new TimeFrame(start, start + random.nextInt(25));
            int[] focus = random.ints(2, 0, 6).distinct().toArray();
            EventBatch.Builder events = new EventBatch.Builder(0);
            for (long time = span.start(); time < span.end(); time++) {
                for (int stream : focus) {
                    if (time % (1 + stream) == 0) {
                        events.add(time, stream, 0, null);
                        seen.add(List.of(time, (long) stream));
                    }
                }
            }
            examined.add(span, events.build());
        }

        assertThat(examined.count()).isEqualTo(seen.size());
    }
}
