package org.fovea.live.internal.store;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.TimeFrame;
import org.fovea.wire.EventFormat;

/**
 * The newest entries of the journal that reach into a span.
 *
 * @param completeFrom from this time on, they hold all of the span's events
 * @param batches in order of arrival
 */
public record JournalTail(long completeFrom, List<EventBatch> batches) {
    /** Reads backwards, until it has looked at about this many events. */
    public static JournalTail read(Sql sql, TimeFrame span, int most, IntUnaryOperator renumber) {
        SortedMap<Long, EventBatch> byArrival = new TreeMap<>();
        AtomicLong seen = new AtomicLong();
        AtomicLong completeFrom = new AtomicLong(span.start());
        IntUnaryOperator counting = stream -> {
            seen.incrementAndGet();
            return renumber.applyAsInt(stream);
        };
        sql.scan(
                """
                SELECT number, latest, events FROM journal INDEXED BY journal_latest
                WHERE latest >= ? AND earliest < ? ORDER BY latest DESC""",
                row -> {
                    // Entries that reach the span's end are all needed, or nothing of it would be complete.
                    if (seen.get() >= most && row.getLong(2) + 1 < span.end()) {
                        completeFrom.set(row.getLong(2) + 1);
                        return false;
                    }
                    byArrival.put(row.getLong(1), within(span, EventFormat.read(row.getBytes(3), counting)));
                    return true;
                },
                span.start(),
                span.end());
        return new JournalTail(completeFrom.get(), List.copyOf(byArrival.values()));
    }

    private static EventBatch within(TimeFrame span, EventBatch events) {
        EventBatch.Builder kept = new EventBatch.Builder(0);
        for (int i = 0; i < events.size(); i++) {
            if (events.time(i) >= span.start() && events.time(i) < span.end()) {
                kept.add(events.time(i), events.stream(i), events.value(i), events.payload(i));
            }
        }
        return kept.build();
    }
}
