package org.fovea.report.internal.sample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.TimeFrame;

/** Counts the events that phase 3 was given, each once, however often frames and areas overlap. Any thread. */
public final class Examined {
    private final Columns columns;

    /** For each column, the starts and ends of the spans already counted: ascending, and apart from each other. */
    private long[][] spans = new long[0][];

    /** For each column, the last call that met it. */
    private long[] met = new long[0];

    private long calls;
    private long reach;
    private long count;

    public Examined(Columns columns) {
        this.columns = columns;
    }

    /** Says how far a span may start before an earlier one. What lies further back is forgotten. */
    public synchronized void reachBack(long millis) {
        reach = Math.max(reach, millis);
    }

    public synchronized long count() {
        return count;
    }

    public synchronized void add(TimeFrame span, EventBatch events) {
        if (spans.length < columns.size()) {
            int known = spans.length;
            spans = Arrays.copyOf(spans, columns.size());
            Arrays.fill(spans, known, spans.length, new long[0]);
            met = Arrays.copyOf(met, columns.size());
        }
        calls++;
        List<Integer> involved = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            int column = columns.of(events.stream(i));
            if (column >= 0 && !holds(spans[column], events.time(i))) {
                count++;
                if (met[column] != calls) {
                    met[column] = calls;
                    involved.add(column);
                }
            }
        }
        involved.forEach(column -> spans[column] = joined(spans[column], span));
    }

    private static boolean holds(long[] bounds, long time) {
        for (int i = bounds.length - 2; i >= 0; i -= 2) {
            if (time >= bounds[i]) {
                return time < bounds[i + 1];
            }
        }
        return false;
    }

    private long[] joined(long[] bounds, TimeFrame span) {
        int oldest = 0;
        while (oldest < bounds.length && bounds[oldest + 1] < span.start() - reach) {
            oldest += 2;
        }
        int first = oldest;
        while (first < bounds.length && bounds[first + 1] < span.start()) {
            first += 2;
        }
        int after = first;
        while (after < bounds.length && bounds[after] <= span.end()) {
            after += 2;
        }
        long[] joined = Arrays.copyOfRange(bounds, oldest, first + 2 + bounds.length - after);
        joined[first - oldest] = after > first ? Math.min(bounds[first], span.start()) : span.start();
        joined[first - oldest + 1] = after > first ? Math.max(bounds[after - 1], span.end()) : span.end();
        System.arraycopy(bounds, after, joined, first - oldest + 2, bounds.length - after);
        return joined;
    }
}
