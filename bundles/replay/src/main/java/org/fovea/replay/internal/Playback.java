package org.fovea.replay.internal;

import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Progress;
import org.fovea.api.events.Recording;
import org.fovea.api.processing.Processing;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.ResultReceiver;
import org.jspecify.annotations.Nullable;

/** Plays a recording from its first event to its last. */
final class Playback {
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

    void into(Processing processing, ResultReceiver receiver, Progress progress) {
        long played = 0;
        while (batch != null) {
            progress.report("replaying", "events", played, recording.events());
            played += batch.size();
            // A batch holds all events of its last millisecond.
            processing.advance(batch, batch.time(batch.size() - 1) + 1, receiver);
            readNext();
        }
        processing.finish(receiver);
    }

    private void readNext() {
        stopwatch.run("reading", () -> batch = recording.next());
    }
}
