package org.fovea.replay.internal;

import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Progress;
import org.fovea.api.events.Recording;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.ResultReceiver;
import org.jspecify.annotations.Nullable;

/** Plays a recording from its first event to its last. */
final class Playback {
    /** A small file can take long, so its few batches are played in parts, to let progress show. */
    private static final int PARTS = 100;

    private static final int SMALLEST_PART = 1_000;

    private final Recording recording;
    private final Stopwatch stopwatch;

    private @Nullable EventBatch batch;

    Playback(Recording recording, Stopwatch stopwatch) {
        this.recording = recording;
        this.stopwatch = stopwatch;

        readNext();
    }

    /** The time of the first event. */
    long start() {
        return batch == null ? 0 : batch.time(0);
    }

    void into(Course course, ResultReceiver receiver, Progress progress) {
        long played = 0;
        int most = (int) Math.min(Integer.MAX_VALUE, Math.max(SMALLEST_PART, recording.events() / PARTS));
        while (batch != null) {

            int from = 0;
            while (from < batch.size()) {
                progress.report("replaying", "events", played + from, recording.events());
                // A part holds all events of its last millisecond.
                long watermark = batch.time(from + Math.min(most, batch.size() - from) - 1) + 1;
                int to = batch.indexOf(watermark);
                course.advance(batch.slice(from, to), watermark, receiver);
                from = to;
            }
            played += batch.size();
            readNext();
        }
        course.processing().finish(receiver);
    }

    private void readNext() {
        stopwatch.run("reading", () -> batch = recording.next());
    }
}
