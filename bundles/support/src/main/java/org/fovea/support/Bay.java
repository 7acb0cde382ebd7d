package org.fovea.support;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.model.Times;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** Runs a few pieces of one kind of work at a time, each on a thread that is interrupted if it takes too much. */
public final class Bay {
    private static final long GLANCE_MILLIS = 50;

    /** So that a person's next attempt is not refused while the last one winds up. */
    private static final long QUEUE_MILLIS = 2000;

    private final String kind;
    private final Semaphore places;
    private final Duration timeLimit;
    private final long memoryLimit;
    private final Set<FutureTask<?>> running = ConcurrentHashMap.newKeySet();

    /**
     * Sets the bounds.
     *
     * @param kind what a message calls one piece
     * @param memoryLimit by how many bytes the long-lived part of the heap may grow while a piece runs
     */
    public Bay(String kind, int places, Duration timeLimit, long memoryLimit) {
        this.kind = kind;
        this.places = new Semaphore(places, true);
        this.timeLimit = timeLimit;
        this.memoryLimit = memoryLimit;
    }

    /** Work that ignores the interruption keeps its place, so it cannot pile up. */
    public <T> T run(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        try {
            start(task);
            return await(task);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnavailableException(UnavailableException.Cause.AWAY, "the server is stopping");
        } finally {
            task.cancel(true);
            running.remove(task);
        }
    }

    public void stopAll() {
        running.forEach(task -> task.cancel(true));
    }

    private void start(FutureTask<?> task) throws InterruptedException {
        if (!places.tryAcquire(QUEUE_MILLIS, TimeUnit.MILLISECONDS)) {
            throw new UnavailableException(UnavailableException.Cause.BUSY, "another " + kind + " is still running");
        }
        Thread thread = new Thread(
                () -> {
                    task.run();
                    places.release();
                },
                "fovea-" + kind);
        thread.setDaemon(true);
        running.add(task);
        thread.start();
    }

    private <T> T await(Future<T> task) throws InterruptedException {
        long deadline = System.nanoTime() + timeLimit.toNanos();
        long ceiling = longLivedBytes() + memoryLimit;
        while (true) {
            try {
                return task.get(GLANCE_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                if (System.nanoTime() - deadline > 0) {
                    throw stopped("was stopped after " + Times.format(timeLimit.toMillis()) + " s");
                }
                if (longLivedBytes() > ceiling) {
                    throw stopped("was stopped, since it took too much memory");
                }
            } catch (CancellationException e) {
                throw stopped("was stopped on request");
            } catch (ExecutionException e) {
                throw failure(e);
            }
        }
    }

    private RuntimeException failure(ExecutionException wrapped) {
        if (wrapped.getCause() instanceof RuntimeException failure) {
            return failure;
        }
        return wrapped.getCause() instanceof VirtualMachineError exhausted
                ? stopped("ended with " + exhausted)
                : new IllegalStateException(wrapped);
    }

    private InputException stopped(String how) {
        return new InputException(SourcePosition.of(kind), "stopped", "the " + kind + " " + how);
    }

    /** The pools of young objects have no threshold. They fill with garbage, which says nothing. */
    private static long longLivedBytes() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .filter(MemoryPoolMXBean::isUsageThresholdSupported)
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
    }
}
