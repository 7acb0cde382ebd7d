package org.fovea.replay.internal;

import java.util.Objects;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Progress;
import org.fovea.api.events.Recording;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.ResultReceiver;
import org.jspecify.annotations.Nullable;

/** Plays a recording from its first event to its last, or over the span that was asked for. */
final class Playback {
    /** A small file can take long, so its few batches are played in parts, to let progress show. */
    private static final int PARTS = 100;

    private static final int SMALLEST_PART = 1_000;

    private final Recording recording;
    private final Stopwatch stopwatch;

    private final @Nullable Long from;
    private final @Nullable Long until;
    private @Nullable EventBatch batch;
    private long outside;

    Playback(Recording recording, @Nullable Long from, @Nullable Long until, Stopwatch stopwatch) {
        this.from = from;
        this.until = until;
        this.recording = recording;
        this.stopwatch = stopwatch;

        readNext();
    }

    /** The time of the first event. */
    long start() {
        return batch != null ? batch.time(0) : Objects.requireNonNullElse(until, 0L);
    }

    /** How many events lay outside the span. */
    long outside() {
        return outside;
    }

    void into(Course course, ResultReceiver receiver, Progress progress) {
        long played = 0;
        int most = (int) Math.min(Integer.MAX_VALUE, Math.max(SMALLEST_PART, recording.events() / PARTS));
        while (batch != null) {

            int next = 0;
            while (next < batch.size()) {
                progress.report("replaying", "events", played + next, recording.events());
                // A part holds all events of its last millisecond.
                long watermark = batch.time(next + Math.min(most, batch.size() - next) - 1) + 1;
                int to = batch.indexOf(watermark);
                course.advance(batch.slice(next, to), watermark, receiver);
                next = to;
            }
            played += batch.size();
            readNext();
        }
        if (until != null) {
            course.advance(EventBatch.EMPTY, until, receiver);
        }
        course.processing().finish(receiver);
    }

    private void readNext() {
        stopwatch.run("reading", () -> {
            do {
                batch = within(recording.next());
            } while (batch != null && batch.size() == 0);
        });
    }

    private @Nullable EventBatch within(@Nullable EventBatch read) {
        if (read == null) {
            return null;
        }
        EventBatch part =
                read.slice(from == null ? 0 : read.indexOf(from), until == null ? read.size() : read.indexOf(until));
        outside += read.size() - part.size();
        return part;
    }
}
