package org.fovea.cluster.internal.link;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.fovea.api.model.Times;
import org.jspecify.annotations.Nullable;

/** Runs templates' code on threads that can be given up. Any thread. */
public final class Watchdog implements AutoCloseable {
    /** Time is counted in ticks, so a pause of the whole process is no hang. */
    private static final long TICK_MILLIS = 50;

    private final ExecutorService threads = Executors.newCachedThreadPool(work -> Threads.create("work", work));
    private final Duration limit;

    public Watchdog(Duration limit) {
        this.limit = limit;
    }

    /** Throws a {@link Fault} if the work hangs, and otherwise what it throws. */
    public <T> T run(Callable<T> work) {
        Future<T> result = threads.submit(work);
        try {
            for (long waited = 0; waited < limit.toMillis(); waited += TICK_MILLIS) {
                T value = poll(result);
                if (value != null) {
                    return value;
                }
            }
            throw new Fault("its code ran for " + Times.format(limit.toMillis()) + " s without returning");
        } finally {
            result.cancel(true);
        }
    }

    private static <T> @Nullable T poll(Future<T> result) {
        try {
            return result.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return null;
        } catch (InterruptedException e) {
            throw new Inability("is stopping");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
