package org.fovea.streams.internal.store;

import java.util.Comparator;
import org.fovea.api.events.EventBatch;
import org.jspecify.annotations.Nullable;

/** A cursor over events that are in order of time. */
final class Run {
    /** Earlier runs hold earlier input, so they go first among equal times. */
    static final Comparator<Run> ORDER = Comparator.comparingLong(Run::time).thenComparingInt(run -> run.number);

    private final int number;
    private final Chunk block;
    private final @Nullable SpillFile spill;
    private long position;
    private long end;
    private int stretch;

    private Run(int number, Chunk block, @Nullable SpillFile spill, long position) {
        this.number = number;
        this.block = block;
        this.spill = spill;
        this.position = position;
    }

    static Run inMemory(int number, Chunk sorted) {
        return new Run(number, sorted, null, 0);
    }

    /** A run of what is written to the file next. */
    static Run onDisk(int number, SpillFile spill) {
        return new Run(number, new Chunk(), spill, spill.size());
    }

    void extendTo(long filePosition) {
        end = filePosition;
    }

    /** Moves on to the next block if need be. False at the end of the run. */
    boolean hasNext() {
        if (stretch == block.stretches && spill != null && position < end) {
            position = spill.read(position, block);
            stretch = 0;
        }
        return stretch < block.stretches;
    }

    long time() {
        return block.times[stretch];
    }

    /** Hands over the next events, all of one time. */
    void take(EventBatch.Builder into) {
        long time = time();
        int to = block.end(stretch);
        int from = block.starts[stretch++];
        if (block.payloads == null && to - from > 1) {
            into.addNumbers(time, block.streams, block.values, from, to);
            return;
        }
        for (int i = from; i < to; i++) {
            into.add(time, block.streams[i], block.values[i], block.payload(i));
        }
    }
}
