package org.fovea.benchmarks.watch;

import java.util.Random;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;

/**
 * An endless, repeatable supply of readings. Streams read about 100, and about 5 while they are shaded, which one in a
 * thousand is for 16 readings at a time. Values are quarters, so that all contestants' sums are exact.
 */
public final class Feed {
    static final long START = 1_700_000_000_000L;

    private final int streams;
    private final long interval;
    private final long stagger;
    private final int[] order;
    private long tick;

    /**
     * Starts a feed.
     *
     * @param live whether each event has a millisecond to itself, so that the watermark can pass it. Otherwise all
     *     streams report together
     */
    public Feed(int streams, boolean live) {
        this(streams, live, false);
    }

    /** Streams that report together do so in the order of their numbers, unless they are {@code shuffled}. */
    Feed(int streams, boolean live, boolean shuffled) {
        order = IntStream.range(0, streams).toArray();
        Random random = new Random(1);
        for (int place = 1; shuffled && place < streams; place++) {
            int other = random.nextInt(place + 1);
            order[place] = order[other];
            order[other] = place;
        }
        this.streams = streams;
        this.interval = live ? Math.max(30_000, streams) : 30_000;
        this.stagger = live ? interval / streams : 0;
    }

    int streams() {
        return streams;
    }

    /** How many readings of one stream fit in 300 s. */
    int window() {
        return Math.toIntExact(300_000 / interval);
    }

    /** The next so many readings of every stream. */
    public EventBatch next(int ticks) {
        EventBatch.Builder batch = new EventBatch.Builder(ticks * streams);
        for (long end = tick + ticks; tick < end; tick++) {
            for (int stream : order) {
                double level = scramble(stream, ~((tick + stream) / 16)) % 1000 == 0 ? 5 : 100;
                double noise = (scramble(stream, tick) & 15) / 4.0 - 2;
                batch.add(START + tick * interval + stream * stagger, stream, level + noise, null);
            }
        }
        return batch.build();
    }

    static long scramble(int stream, long number) {
        long bits = number * 0x9E3779B97F4A7C15L + stream;
        bits = (bits ^ (bits >>> 32)) * 0xD6E8FEB86659FD93L;
        bits = (bits ^ (bits >>> 32)) * 0xD6E8FEB86659FD93L;
        return bits >>> 33;
    }
}
