package org.fovea.streams.internal.store;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Recording;
import org.fovea.api.events.Rejects;
import org.jspecify.annotations.Nullable;

/** Merges sorted runs into batches. */
final class MergedRecording implements Recording {
    private static final int BATCH_EVENTS = 32_768;

    private final PriorityQueue<Run> runs = new PriorityQueue<>(Run.ORDER);
    private final SpillFile spill;
    private final long events;
    private final Rejects rejects;
    private final Map<String, String> hashes;
    private long left;
    private int largestBatch = BATCH_EVENTS;

    MergedRecording(List<Run> sorted, SpillFile spill, long events, Rejects rejects, Map<String, String> hashes) {
        sorted.stream().filter(Run::hasNext).forEach(runs::add);
        this.spill = spill;
        this.events = events;
        this.rejects = rejects;
        this.hashes = Collections.unmodifiableMap(new LinkedHashMap<>(hashes));
        this.left = events;
    }

    @Override
    public @Nullable EventBatch next() {
        if (runs.isEmpty()) {
            return null;
        }
        EventBatch.Builder batch = new EventBatch.Builder((int) Math.min(left, largestBatch));
        long time = Long.MIN_VALUE;
        while (!runs.isEmpty() && fits(runs.element(), batch, time)) {
            Run run = runs.remove();
            Run rival = runs.peek();
            do {
                time = run.time();
                run.take(batch);
            } while (run.hasNext() && fits(run, batch, time) && (rival == null || run.time() < rival.time()));
            if (run.hasNext()) {
                runs.add(run);
            }
        }
        left -= batch.size();
        largestBatch = Math.max(largestBatch, batch.size());
        return batch.build();
    }

    private static boolean fits(Run run, EventBatch.Builder batch, long lastTime) {
        return batch.size() < BATCH_EVENTS || run.time() == lastTime;
    }

    @Override
    public long events() {
        return events;
    }

    @Override
    public Rejects rejects() {
        return rejects;
    }

    @Override
    public Map<String, String> hashes() {
        return hashes;
    }

    @Override
    public void close() {
        runs.clear();
        spill.close();
    }
}
