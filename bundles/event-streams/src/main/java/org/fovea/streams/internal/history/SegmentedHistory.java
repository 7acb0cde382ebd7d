package org.fovea.streams.internal.history;

import java.util.ArrayList;
import java.util.List;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.History;
import org.fovea.api.model.TimeFrame;

/**
 * History as a row of segments. A segment grows with the number of streams, so a frame spans as many segments in a
 * large field as in a small one.
 */
public final class SegmentedHistory implements History {
    private static final int EVENTS_PER_STREAM = 4;
    private static final int SMALLEST_SEGMENT = 1024;
    private static final int SPARE_EVENTS = 1 << 16;

    private final int streamCount;
    private final List<Segment> segments = new ArrayList<>();

    /** Forgotten segments are used again, as new ones would live just long enough to be copied by the collector. */
    private final List<Segment> spare = new ArrayList<>();

    private final int capacity;
    private final int mostSpare;

    public SegmentedHistory(int streamCount) {
        this.streamCount = streamCount;
        this.capacity = Math.max(SMALLEST_SEGMENT, EVENTS_PER_STREAM * streamCount);
        this.mostSpare = 1 + SPARE_EVENTS / capacity;
    }

    @Override
    public void append(EventBatch batch) {
        int next = 0;
        while (next < batch.size()) {
            if (segments.isEmpty() || segments.get(segments.size() - 1).isFull()) {
                segments.add(spare.isEmpty() ? new Segment(streamCount, capacity) : spare.remove(spare.size() - 1));
            }
            next = segments.get(segments.size() - 1).append(batch, next);
        }
    }

    @Override
    public EventBatch read(int[] streams, TimeFrame frame) {
        EventBatch.Builder events = new EventBatch.Builder(streams.length * EVENTS_PER_STREAM);
        int index = firstReaching(frame.start());
        while (index < segments.size() && segments.get(index).firstTime() < frame.end()) {
            segments.get(index++).read(streams, frame, events);
        }
        return events.build();
    }

    @Override
    public void forgetBefore(long time) {
        List<Segment> forgotten = segments.subList(0, firstReaching(time));
        for (Segment segment : forgotten) {
            if (spare.size() < mostSpare) {
                segment.clear();
                spare.add(segment);
            }
        }
        forgotten.clear();
    }

    /** How many events are still held. */
    long size() {
        return segments.stream().mapToLong(Segment::size).sum();
    }

    private int firstReaching(long time) {
        int low = 0;
        int high = segments.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (segments.get(middle).lastTime() < time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
