package org.fovea.processing.internal;

import java.time.Duration;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.History;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.ProcessingState;

/** The schedule's position in event time, and the events that can be read from there. */
final class Timeline {
    private final History history;
    private final long length;
    private long watermark;
    private long position;
    private long newest;

    Timeline(History history, Duration length, ProcessingState state) {
        this.history = history;
        this.length = length.toMillis();
        watermark = state.watermark();
        position = state.position();
        newest = state.newest();
    }

    void append(EventBatch batch) {
        if (batch.size() > 0) {
            history.append(batch);
            newest = batch.time(batch.size() - 1);
        }
    }

    /** Puts back events that the state it began with had seen. */
    void recall(EventBatch batch) {
        history.append(batch);
    }

    boolean hasStarted() {
        return newest != ProcessingState.NOT_STARTED;
    }

    long watermark() {
        return watermark;
    }

    long position() {
        return position;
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
    void reach(long time) {
        watermark = time;
        history.forgetBefore(watermark - length);
    }

    EventBatch read(int[] streams, TimeFrame frame) {
        return history.read(streams, frame);
    }
}
