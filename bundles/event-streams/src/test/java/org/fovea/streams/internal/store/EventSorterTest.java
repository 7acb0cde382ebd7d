package org.fovea.streams.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Recording;
import org.fovea.api.events.Rejects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventSorterTest {
    private record Event(long time, int stream, double value, Object payload) {}

    @ParameterizedTest
    @CsvSource({
        "7,500,20,0",
        "5000,60000,3,0",
        "10000,90000,1,1",
        "10000,90000,50000,0",
        "9000,90000,5,-1",
        "500000,80000,2,0"
    })
    void anyInputComesOutStablySortedInBatchesThatSplitNoInstant(int capacity, int count, int scatter, int drift) {
        Random random = new Random(count);
        List<Event> events = new ArrayList<>();
        List<Event> sorted = new ArrayList<>();
        try (EventSorter sorter = new EventSorter(capacity)) {
            for (int i = 0; i < count; i++) {
                Object payload =
                        i % 997 == 0 ? Map.of("a", List.of(1L, 2.5, true, "é" + i)) : i % 991 == 0 ? "text" : null;
                Event event = new Event(drift * (i / 700) + random.nextInt(scatter), random.nextInt(9), i, payload);
                events.add(event);
                sorter.add(event.time(), event.stream(), event.value(), event.payload());
            }
            Recording recording = sorter.finish(new Rejects(0, 0, Map.of()), Map.of());
            assertThat(recording.events()).isEqualTo(count);
            for (EventBatch batch = recording.next(); batch != null; batch = recording.next()) {
                if (!sorted.isEmpty()) {
                    assertThat(batch.time(0))
                            .isGreaterThan(sorted.get(sorted.size() - 1).time());
                }
                for (int i = 0; i < batch.size(); i++) {
                    sorted.add(new Event(batch.time(i), batch.stream(i), batch.value(i), batch.payload(i)));
                }
            }
        }
        events.sort(Comparator.comparingLong(Event::time));
        assertThat(sorted).isEqualTo(events);
    }

    @Test
    void aSpilledRecordComesBackAsItWasAndCannotBeChanged() {
        Map<String, Object> record = Map.of("count", 3, "exact", new BigDecimal("0.10"), "tags", List.of("\ud83d"));
        try (EventSorter sorter = new EventSorter(1)) {
            sorter.add(1, 0, Double.NaN, record);
            sorter.add(2, 0, 1, null);

            Object spilled =
                    sorter.finish(new Rejects(0, 0, Map.of()), Map.of()).next().payload(0);

            assertThat(spilled).isNotSameAs(record).isEqualTo(record);
            assertThat((Map<?, ?>) spilled).isUnmodifiable();
            assertThat((List<?>) ((Map<?, ?>) spilled).get("tags")).isUnmodifiable();
        }
    }
}
