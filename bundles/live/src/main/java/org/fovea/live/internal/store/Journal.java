package org.fovea.live.internal.store;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.ProcessingState;
import org.fovea.wire.EventFormat;

/** The accepted events and the moves of the watermark, in order of arrival. It is also the history on disk. */
public final class Journal {
    private Journal() {}

    /**
     * One write.
     *
     * @param watermark as it stood afterwards
     * @param total how many events the journal has ever taken, these included
     */
    public record Entry(long number, long watermark, long total, EventBatch events) {}

    /** Where the journal ends. */
    public record End(long watermark, long total) {}

    public static End end(Sql sql) {
        return sql.first(
                        "SELECT watermark, total FROM journal ORDER BY number DESC LIMIT 1",
                        row -> new End(row.getLong(1), row.getLong(2)))
                .orElse(new End(ProcessingState.NOT_STARTED, 0));
    }

    /** The events bear the store's own stream numbers. */
    public static void append(Sql sql, EventBatch events, End end, Instant received) {
        long earliest = Long.MAX_VALUE;
        long latest = end.watermark();
        for (int i = 0; i < events.size(); i++) {
            earliest = Math.min(earliest, events.time(i));
            latest = Math.max(latest, events.time(i));
        }
        sql.update(
                "INSERT INTO journal (received, watermark, total, earliest, latest, events) VALUES (?, ?, ?, ?, ?, ?)",
                received.toEpochMilli(),
                end.watermark(),
                end.total(),
                earliest,
                latest,
                EventFormat.write(events));
    }

    /** The entry to read after, so as to miss nothing from this time on. */
    public static long lastBefore(Sql sql, long time) {
        // Left to itself, SQLite would walk the whole journal from its start.
        return Math.max(
                0, sql.number("SELECT min(number) FROM journal INDEXED BY journal_latest WHERE latest >= ?", time) - 1);
    }

    /** The next entries that reach a time, until they hold about this many events. */
    public static List<Entry> read(Sql sql, long after, long from, int events, IntUnaryOperator renumber) {
        List<Entry> entries = new ArrayList<>();
        AtomicInteger left = new AtomicInteger(events);
        sql.scan(
                "SELECT number, watermark, total, events FROM journal WHERE number > ? AND +latest >= ? ORDER BY number",
                row -> {
                    EventBatch batch = EventFormat.read(row.getBytes(4), renumber);
                    entries.add(new Entry(row.getLong(1), row.getLong(2), row.getLong(3), batch));
                    return left.addAndGet(-1 - batch.size()) > 0;
                },
                after,
                from);
        return entries;
    }

    /** Visits the entries that may hold events of a time span. */
    static void visit(Sql sql, TimeFrame span, Consumer<EventBatch> visitor) {
        sql.scan(
                "SELECT events FROM journal WHERE latest >= ? AND earliest < ? ORDER BY number",
                row -> {
                    visitor.accept(EventFormat.read(row.getBytes(1), stream -> stream));
                    return true;
                },
                span.start(),
                span.end());
    }

    /** Drops old entries, except those with events that recovery needs, and the last, which holds the watermark. */
    public static int prune(Sql sql, Instant receivedBefore, long neededFrom) {
        return sql.update("""
                DELETE FROM journal WHERE latest < ? AND received < ? AND number < (SELECT max(number) FROM journal)
                AND number IN (SELECT number FROM journal ORDER BY number LIMIT ?)""", neededFrom, receivedBefore.toEpochMilli(), Housekeeping.ROWS);
    }
}
