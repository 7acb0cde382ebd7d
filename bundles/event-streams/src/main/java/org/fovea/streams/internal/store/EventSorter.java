package org.fovea.streams.internal.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fovea.api.events.Recording;
import org.fovea.api.events.Rejects;
import org.jspecify.annotations.Nullable;

/**
 * An external merge sort. Events gather in a chunk; a full one is sorted and spilled. Chunks that follow each other in
 * time form one run, so a sorted file needs no merging.
 */
public final class EventSorter implements AutoCloseable {
    private static final int CHUNK_EVENTS = 1 << 19;

    private final int capacity;
    private final Chunk chunk = new Chunk();
    private final List<Run> runs = new ArrayList<>();
    private final SpillFile spill = new SpillFile();
    private long lastSpilledTime = Long.MAX_VALUE;
    private long payloadWeight;
    private long spilled;

    public EventSorter() {
        this(CHUNK_EVENTS);
    }

    EventSorter(int capacity) {
        this.capacity = capacity;
    }

    public void add(long time, int stream, double value, @Nullable Object payload) {
        if (chunk.size + payloadWeight >= capacity) {
            spillChunk();
        }
        chunk.add(time, stream, value, payload);
        if (payload != null) {
            payloadWeight += Payloads.weight(payload);
        }
    }

    public long size() {
        return spilled + chunk.size;
    }

    /** Ends the input. The recording takes over the temporary file. */
    public Recording finish(Rejects rejects, Map<String, String> hashes) {
        if (chunk.size > 0) {
            runs.add(Run.inMemory(runs.size(), chunk.sorted()));
        }
        return new MergedRecording(runs, spill, size(), rejects, hashes);
    }

    @Override
    public void close() {
        spill.close();
    }

    private void spillChunk() {
        Chunk sorted = chunk.sorted();
        if (sorted.times[0] < lastSpilledTime) {
            runs.add(Run.onDisk(runs.size(), spill));
        }
        spill.write(sorted);
        runs.get(runs.size() - 1).extendTo(spill.size());
        lastSpilledTime = sorted.times[sorted.stretches - 1];
        spilled += chunk.size;
        payloadWeight = 0;
        chunk.clear();
    }
}
