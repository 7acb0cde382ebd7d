package org.fovea.processing.internal;

import java.time.Duration;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.History;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.ProcessingState;

/** The schedule's position in event time, and the events that can be read from there. */
final class Timeline {
    private final History history;
    private final DerivedStreams derived;
    private final long length;
    private long watermark;
    private long position;
    private long newest;
    private long keptFrom;
    private long lookBack;
    private boolean ended;

    Timeline(History history, Duration length, ProcessingState state) {
        this.history = history;
        this.derived = new DerivedStreams(state);
        this.length = length.toMillis();
        watermark = state.watermark();
        position = state.position();
        newest = state.newest();
        keptFrom = state.keptFrom();
    }

    /** The readings are those of the batch. */
    void append(EventBatch batch, EventBatch readings) {
        if (batch.size() > 0) {
            history.append(readings);
            newest = batch.time(batch.size() - 1);
        }
    }

    /** Puts back events that the state it began with had seen. */
    void recall(EventBatch batch) {
        history.append(batch.readings());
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

    /** The time of the work in hand, or between two advances the watermark. */
    long now() {
        return Math.max(position, watermark);
    }

    /** The programs' time. It holds once the input has ended, so that the end does not read as a silence. */
    long clock() {
        return ended ? watermark : now();
    }

    void end() {
        ended = true;
    }

    DerivedStreams derived() {
        return derived;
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
        keptFrom = Math.max(keptFrom, watermark - length - lookBack);
        history.forgetBefore(historyStart());
        derived.forgetBefore(watermark - length);
    }

    /** Keeps this much more than the history from now on, so that the oldest frame still has its whole look-back. */
    void setLookBack(long longest) {
        lookBack = longest;
    }

    /** Cuts a look-back short only after a template came that reaches further than all before it. */
    long keptFrom() {
        return keptFrom;
    }

    long historyStart() {
        return Math.min(keptFrom, watermark - length);
    }

    EventBatch read(int[] streams, TimeFrame frame) {
        return history.read(streams, frame);
    }
}
