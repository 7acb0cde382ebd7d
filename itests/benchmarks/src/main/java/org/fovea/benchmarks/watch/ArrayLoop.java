package org.fovea.benchmarks.watch;

import org.fovea.api.events.EventBatch;

/** Each rule written by hand for this feed alone. It is the limit of speed, and the judge of the others' hits. */
final class ArrayLoop implements Contestant {
    private final Rule rule;
    private final Hits hits;
    private final int streams;
    private final int window;
    private final double[] last;
    private final double[] sums;
    private final double[] rings;
    private long tick;

    ArrayLoop(Rule rule, Feed feed, Hits hits) {
        this.rule = rule;
        this.hits = hits;
        streams = feed.streams();
        window = feed.window();
        last = new double[streams];
        sums = new double[streams];
        rings = new double[streams * window];
    }

    @Override
    public Runnable prepare(EventBatch events) {
        return switch (rule) {
            case THRESHOLD -> () -> threshold(events);
            case DROP -> () -> drop(events);
            case AVERAGE -> () -> average(events);
        };
    }

    private void threshold(EventBatch events) {
        for (int i = 0; i < events.size(); i++) {
            if (events.value(i) < 30) {
                hits.add(events.stream(i), events.time(i));
            }
        }
    }

    private void drop(EventBatch events) {
        for (int i = 0; i < events.size(); i++) {
            int stream = events.stream(i);
            double value = events.value(i);
            if (last[stream] - value > 50) {
                hits.add(stream, events.time(i));
            }
            last[stream] = value;
        }
    }

    private void average(EventBatch events) {
        for (int first = 0; first < events.size(); first += streams) {
            int row = (int) (tick % window) * streams;
            double limit = 30.0 * (double) Math.min(++tick, window);
            for (int i = first; i < first + streams; i++) {
                int stream = events.stream(i);
                double value = events.value(i);
                sums[stream] += value - rings[row + stream];
                rings[row + stream] = value;
                if (sums[stream] < limit) {
                    hits.add(stream, events.time(i));
                }
            }
        }
    }

    @Override
    public void close() {
        // Nothing but memory is held.
    }
}
