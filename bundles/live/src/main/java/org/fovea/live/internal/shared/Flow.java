package org.fovea.live.internal.shared;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.fovea.api.live.UnavailableException;
import org.fovea.live.internal.store.Journal;
import org.jspecify.annotations.Nullable;

/** How far events have come, from the journal's end to the stored output. Any thread. */
public final class Flow {
    private static final Duration GLANCE = Duration.ofMillis(100);

    private final Signal signal = new Signal();
    private final Supplier<LiveSettings> settings;
    private volatile Journal.End end;
    private volatile long read;
    private volatile long pending;
    private volatile long told;
    private volatile @Nullable Obstacle obstacle;
    private volatile boolean closed;

    /** Why processing stands still. */
    public record Obstacle(UnavailableException.Cause cause, String message) {
        public UnavailableException refusal() {
            return new UnavailableException(cause, message);
        }
    }

    public Flow(Journal.End end, long told, Supplier<LiveSettings> settings) {
        this.end = end;
        this.read = end.total();
        this.told = told;
        this.settings = settings;
    }

    public Journal.End end() {
        return end;
    }

    public void appended(Journal.End newEnd) {
        end = newEnd;
        signal.changed();
    }

    /** The accepted events that processing has not read. */
    public long backlog() {
        return Math.max(0, end.total() - read);
    }

    /** The events that processing has read, and that wait for the watermark. */
    public long pending() {
        return pending;
    }

    public void read(long total, long waiting) {
        read = total;
        pending = waiting;
        signal.changed();
    }

    /** All output before this watermark is stored. */
    public long told() {
        return told;
    }

    public void told(long watermark) {
        told = watermark;
        signal.changed();
    }

    public @Nullable Obstacle obstacle() {
        return obstacle;
    }

    public void setObstacle(@Nullable Obstacle reason) {
        obstacle = reason;
        signal.changed();
    }

    public Signal signal() {
        return signal;
    }

    /** Waits for as long as processing is at work. Throws an UnavailableException if it stands still for too long. */
    public void awaitWork(BooleanSupplier done) {
        long since = System.nanoTime();
        while (!await(done, GLANCE)) {
            Obstacle reason = obstacle;
            if (reason == null) {
                since = System.nanoTime();
            } else if (System.nanoTime() - since > settings.get().patience().toNanos()) {
                throw reason.refusal();
            }
        }
    }

    /** False if the time ran out. Throws an UnavailableException if the runtime stops meanwhile. */
    public boolean await(BooleanSupplier condition, Duration timeout) {
        try {
            boolean met = signal.await(() -> closed || condition.getAsBoolean(), timeout);
            if (closed && !condition.getAsBoolean()) {
                throw new UnavailableException(UnavailableException.Cause.AWAY, "the runtime has stopped");
            }
            return met;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnavailableException(UnavailableException.Cause.AWAY, "the call was interrupted");
        }
    }

    public void close() {
        closed = true;
        signal.changed();
    }
}
