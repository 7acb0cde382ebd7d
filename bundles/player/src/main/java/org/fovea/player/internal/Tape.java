package org.fovea.player.internal;

import java.util.Objects;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Recording;
import org.fovea.api.knowledge.StreamCatalog;
import org.jspecify.annotations.Nullable;

/** A recording, read slot by slot. Slots are fixed spans of its time, so they are the same after a restart. */
final class Tape implements AutoCloseable {
    private final Recording recording;
    private final StreamCatalog streams;
    private @Nullable EventBatch batch;
    private int index;

    Tape(Recording recording, StreamCatalog streams) {
        this.recording = recording;
        this.streams = streams;
        this.batch = recording.next();
    }

    Recording recording() {
        return recording;
    }

    StreamCatalog streams() {
        return streams;
    }

    boolean hasNext() {
        return batch != null;
    }

    long nextTime() {
        return Objects.requireNonNull(batch).time(index);
    }

    /** The remaining events of the slot in which the next one lies. */
    EventBatch nextSlot(long width) {
        long end = (Math.floorDiv(nextTime(), width) + 1) * width;
        EventBatch.Builder slot = new EventBatch.Builder(0);
        for (EventBatch events = batch; events != null && events.time(index) < end; events = batch) {
            slot.add(events.time(index), events.stream(index), events.value(index), events.payload(index));
            if (++index == events.size()) {
                nextBatch();
            }
        }
        return slot.build();
    }

    /** Passes over the events up to a time, and returns the time of the last of them, or else the time given. */
    long skipThrough(long time) {
        long last = time;
        for (EventBatch events = batch; events != null && events.time(index) <= time; events = batch) {
            index = events.indexOf(time + 1);
            last = events.time(index - 1);
            if (index == events.size()) {
                nextBatch();
            }
        }
        return last;
    }

    private void nextBatch() {
        batch = recording.next();
        index = 0;
    }

    @Override
    public void close() {
        recording.close();
    }
}
