package org.fovea.api.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The threads of one run. The calling thread is one of them, so a single worker means no other thread at all. */
public final class Workers implements AutoCloseable {
    public static final Workers SINGLE = new Workers(1);

    private final int count;
    private final @Nullable ExecutorService pool;

    public Workers(int count) {
        this.count = count;
        this.pool = count == 1
                ? null
                : Executors.newFixedThreadPool(count - 1, task -> {
                    Thread thread = new Thread(task, "fovea-worker");
                    thread.setDaemon(true);
                    return thread;
                });
    }

    public int count() {
        return count;
    }

    /** Runs tasks 0 to n - 1 and returns their results in that order. A task must not call this again. */
    public <T> List<T> map(int n, IntFunction<T> task) {
        if (pool == null || n < 2) {
            return IntStream.range(0, n).mapToObj(task).toList();
        }
        List<T> results = new ArrayList<>(Collections.nCopies(n, null));
        AtomicInteger next = new AtomicInteger();
        Runnable share = () -> {
            for (int i = next.getAndIncrement(); i < n; i = next.getAndIncrement()) {
                results.set(i, task.apply(i));
            }
        };
        List<Future<?>> others = new ArrayList<>();
        for (int i = 1; i < Math.min(count, n); i++) {
            others.add(pool.submit(share));
        }
        share.run();
        others.forEach(Workers::await);
        return results;
    }

    private static void await(Future<?> work) {
        try {
            work.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.shutdownNow();
        }
    }
}
