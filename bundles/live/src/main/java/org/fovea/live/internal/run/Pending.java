package org.fovea.live.internal.run;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;

/** The events that wait for the watermark. They leave by time, with ties in order of arrival. */
final class Pending {
    private static final Comparator<Run> ORDER =
            Comparator.comparingLong(Run::time).thenComparingLong(run -> run.arrival);

    private final Queue<Run> runs = new PriorityQueue<>(ORDER);
    private long arrivals;
    private long size;

    void add(EventBatch events) {
        if (events.size() > 0) {
            runs.add(new Run(sorted(events), arrivals++));
            size += events.size();
        }
    }

    long size() {
        return size;
    }

    /** {@link Long#MAX_VALUE} if there is none. */
    long nextTime() {
        return runs.isEmpty() ? Long.MAX_VALUE : runs.element().time();
    }

    /** The events before a time; only about {@code most} of them, but never part of an instant's. */
    EventBatch take(long until, int most) {
        if (nextTime() >= until) {
            return EventBatch.EMPTY;
        }
        EventBatch.Builder taken = new EventBatch.Builder((int) Math.min(size, most));
        long end = until;
        while (nextTime() < end) {
            Run run = runs.remove();
            Run rival = runs.peek();
            do {
                if (taken.size() == most - 1) {
                    end = run.time() + 1;
                }
                run.moveTo(taken);
            } while (!run.isEmpty() && run.time() < end && (rival == null || run.comesBefore(rival)));
            if (!run.isEmpty()) {
                runs.add(run);
            }
        }
        size -= taken.size();
        return taken.build();
    }

    private static EventBatch sorted(EventBatch events) {
        if (IntStream.range(1, events.size()).allMatch(i -> events.time(i - 1) <= events.time(i))) {
            return events;
        }
        EventBatch.Builder sorted = new EventBatch.Builder(events.size());
        IntStream.range(0, events.size())
                .boxed()
                .sorted(Comparator.comparingLong(events::time))
                .forEach(i -> sorted.add(events.time(i), events.stream(i), events.value(i), events.payload(i)));
        return sorted.build();
    }

    /** What is left of one journal entry. */
    private static final class Run {
        private final EventBatch events;
        private final long arrival;
        private int next;

        Run(EventBatch events, long arrival) {
            this.events = events;
            this.arrival = arrival;
        }

        boolean isEmpty() {
            return next == events.size();
        }

        long time() {
            return events.time(next);
        }

        boolean comesBefore(Run other) {
            return time() < other.time() || (time() == other.time() && arrival < other.arrival);
        }

        void moveTo(EventBatch.Builder target) {
            target.add(events.time(next), events.stream(next), events.value(next), events.payload(next));
            next++;
        }
    }
}
