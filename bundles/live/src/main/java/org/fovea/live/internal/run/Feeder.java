package org.fovea.live.internal.run;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.fovea.api.events.EventBatch;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.results.ResultReceiver;
import org.fovea.live.internal.format.Snapshot;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Latest;
import org.fovea.live.internal.shared.Streams;
import org.fovea.live.internal.store.Journal;
import org.fovea.live.internal.store.StreamNumbers;

/**
 * Feeds the journal to processing in short steps. Steps change no result. They keep the output that waits to be
 * stored small, and let commands in, even when the watermark leaps over years.
 */
final class Feeder {
    private static final int STEP_EVENTS = 100_000;
    private static final long SHORT_STEP = 60_000;

    private final Core core;
    private final LiveProcessing processing;
    private final StreamNumbers numbers;
    private final Latest latest;
    private final Pending pending = new Pending();
    private final long historyStart;
    private long entry;
    private Journal.End read = new Journal.End(ProcessingState.NOT_STARTED, 0);
    private long watermark;
    private long stride = SHORT_STEP;

    /** Puts the history back, and leaves the events from the snapshot's watermark on to be fed. */
    Feeder(Core core, LiveProcessing processing, Snapshot snapshot, Streams streams) {
        this.core = core;
        this.processing = processing;
        this.numbers = streams.numbers();
        this.latest = streams.latest();
        this.watermark = snapshot.state().watermark();
        this.historyStart = snapshot.historyStart();
        this.entry = core.database().read(sql -> Journal.lastBefore(sql, historyStart));
        do {
            long until = Math.min(read.watermark(), watermark);
            while (pending.nextTime() < until) {
                processing.recall(take(until));
            }
        } while (read.watermark() < watermark && readMore());
        core.flow().read(read.total(), pending.size());
    }

    /** All work before it is done. */
    long watermark() {
        return watermark;
    }

    boolean hasWork() {
        Journal.End end = core.flow().end();
        return watermark < end.watermark() || read.total() < end.total();
    }

    /** Takes one step, to no later than a limit, and returns how many events it fed. */
    int step(long limit, ResultReceiver receiver) {
        if (read.watermark() <= watermark) {
            readMore();
        }
        long until = Math.min(Math.min(limit, read.watermark()), watermark + stride);
        if (pending.size() > 0) {
            until = Math.min(until, pending.nextTime() + SHORT_STEP);
        }
        int fed = until > watermark ? advance(until, receiver) : 0;
        core.flow().read(read.total(), pending.size());
        return fed;
    }

    private int advance(long goal, ResultReceiver receiver) {
        EventBatch batch = take(goal);
        long until = pending.nextTime() < goal ? batch.time(batch.size() - 1) + 1 : goal;
        long iterations = processing.iterations();
        AtomicInteger outputs = new AtomicInteger();
        processing.advance(batch, until, output -> {
            outputs.incrementAndGet();
            receiver.receive(output);
        });
        boolean quiet = batch.size() == 0 && outputs.get() == 0 && processing.iterations() == iterations;
        // Only as far as it has just come, so that many short quiet steps do not build up to a leap.
        stride = quiet ? Math.max(SHORT_STEP, 2 * (until - watermark)) : SHORT_STEP;
        watermark = until;
        return batch.size();
    }

    private EventBatch take(long until) {
        EventBatch batch = pending.take(until, STEP_EVENTS);
        latest.note(batch.readings());
        return batch;
    }

    private boolean readMore() {
        List<Journal.Entry> entries =
                core.database().read(sql -> Journal.read(sql, entry, historyStart, STEP_EVENTS, numbers::inCatalog));
        for (Journal.Entry next : entries) {
            pending.add(next.events());
            entry = next.number();
            read = new Journal.End(next.watermark(), next.total());
        }
        return !entries.isEmpty();
    }
}
