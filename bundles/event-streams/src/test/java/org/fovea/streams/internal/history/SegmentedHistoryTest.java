package org.fovea.streams.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.TimeFrame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SegmentedHistoryTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 200, 3000})
    void aReadGivesWhatAFilterOfAllEventsGives(int eventsPerInstant) {
        Random random = new Random(eventsPerInstant);
        SegmentedHistory history = new SegmentedHistory(20);
        EventBatch.Builder builder = new EventBatch.Builder(0);
        long time = -50;
        for (int i = 0; i < 10_000; i++) {
            time += random.nextInt(eventsPerInstant) == 0 ? 1 + random.nextInt(3) : 0;
            builder.add(time, random.nextInt(20), i, i % 50 == 0 ? "text" + i : null);
        }
        EventBatch all = builder.build();
        for (int from = 0; from < all.size(); from += 1250) {
            history.append(all.slice(from, from + 1250));
        }
        for (int round = 0; round < 200; round++) {
            long start = all.time(round * 50) - 1;
            history.forgetBefore(start);
            TimeFrame frame = new TimeFrame(start, start + random.nextInt(3 + 3000 / eventsPerInstant));
            int[] streams = random.ints(random.nextInt(5), 0, 20).toArray();
            EventBatch found = history.read(streams, frame);
            assertThat(describe(found, IntStream.range(0, found.size())))
                    .isEqualTo(describe(
                            all,
                            IntStream.range(all.indexOf(frame.start()), all.indexOf(frame.end()))
                                    .filter(i -> Arrays.stream(streams).anyMatch(stream -> stream == all.stream(i)))));
        }
    }

    @Test
    void whatIsForgottenIsFreed() {
        SegmentedHistory history = new SegmentedHistory(1);
        for (int time = 0; time < 100_000; time++) {
            EventBatch.Builder batch = new EventBatch.Builder(1);
            batch.add(time, 0, 1, null);
            history.append(batch.build());
            history.forgetBefore(time - 100);
        }
        assertThat(history.size()).isBetween(100L, 2048L);
    }

    private static List<String> describe(EventBatch batch, IntStream indexes) {
        return indexes.mapToObj(
                        i -> batch.time(i) + " " + batch.stream(i) + " " + batch.value(i) + " " + batch.payload(i))
                .toList();
    }
}
