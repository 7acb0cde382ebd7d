package org.fovea.streams.internal.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.fovea.api.events.Recording;
import org.fovea.api.events.Rejects;
import org.jspecify.annotations.Nullable;

/**
 * An external merge sort. Events gather in a chunk; a full one is sorted and spilled on another thread, while a second
 * fills. Chunks that follow each other in time form one run, so a sorted file needs no merging.
 */
public final class EventSorter implements AutoCloseable {
    private static final int CHUNK_EVENTS = 1 << 19;

    private final int capacity;
    private Chunk chunk = new Chunk();
    private long payloadWeight;
    private long spilled;
    private CompletableFuture<Chunk> spilling = CompletableFuture.completedFuture(new Chunk());

    // While a chunk is being spilled, these belong to the thread that does it.
    private final List<Run> runs = new ArrayList<>();
    private final SpillFile spill = new SpillFile();
    private long lastSpilledTime = Long.MAX_VALUE;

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

    /** Adds the first so many of these readings, all at one time. */
    public void addNumbers(long time, int[] streams, double[] values, int count) {
        if (chunk.size + payloadWeight + count > capacity && chunk.size > 0) {
            spillChunk();
        }
        if (count == 1) {
            chunk.add(time, streams[0], values[0], null);
        } else if (count > 1) {
            chunk.addNumbers(time, streams, values, count);
        }
    }

    public long size() {
        return spilled + chunk.size;
    }

    /** Ends the input. The recording takes over the temporary file. */
    public Recording finish(Rejects rejects, Map<String, String> hashes) {
        awaitSpilling();
        if (chunk.size > 0) {
            runs.add(Run.inMemory(runs.size(), chunk.sorted()));
        }
        return new MergedRecording(runs, spill, size(), rejects, hashes);
    }

    @Override
    public void close() {
        // Whoever closes an unfinished sorter has a fault to report already.
        spilling.exceptionally(failure -> chunk).join();
        spill.close();
    }

    private void spillChunk() {
        Chunk full = chunk;
        chunk = awaitSpilling();
        spilled += full.size;
        payloadWeight = 0;
        spilling = CompletableFuture.supplyAsync(() -> write(full), task -> new Thread(task, "fovea-spill").start());
    }

    /** Returns the chunk, now empty. */
    private Chunk awaitSpilling() {
        try {
            return spilling.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    private Chunk write(Chunk full) {
        Chunk sorted = full.sorted();
        if (sorted.times[0] < lastSpilledTime) {
            runs.add(Run.onDisk(runs.size(), spill));
        }
        spill.write(sorted);
        runs.get(runs.size() - 1).extendTo(spill.size());
        lastSpilledTime = sorted.times[sorted.stretches - 1];
        full.clear();
        return full;
    }
}
