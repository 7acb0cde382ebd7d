package org.fovea.processing.internal;

import java.time.Duration;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.History;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;

/** The schedule's position in event time, and the events that can be read from there. */
final class Timeline {
    private final History history;
    private final long length;
    private long position = -Times.LIMIT;
    private long newest = -Times.LIMIT;

    Timeline(History history, Duration length) {
        this.history = history;
        this.length = length.toMillis();
    }

    void append(EventBatch batch) {
        if (batch.size() > 0) {
            history.append(batch);
            newest = batch.time(batch.size() - 1);
        }
    }

    /** The time of the newest event. */
    long newest() {
        return newest;
    }

    /**
     * Moves to the time of a piece of work, unless that lies in the past, and returns where history then starts. That
     * is computed, and not what happens to be stored, so batch sizes cannot change a result.
     */
    long moveTo(long time) {
        position = Math.max(position, time);
        return position - length;
    }

    /** All work before the watermark is done, so later work is no earlier than it. */
    void forget(long watermark) {
        history.forgetBefore(watermark - length);
    }

    EventBatch read(int[] streams, TimeFrame frame) {
        return history.read(streams, frame);
    }
}
