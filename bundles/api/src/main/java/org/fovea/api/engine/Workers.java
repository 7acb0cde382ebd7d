package org.fovea.api.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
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
        run(n, i -> results.set(i, task.apply(i)));
        return results;
    }

    /** Runs tasks 0 to n - 1. Of those that throw, the first is rethrown once none is running. */
    public void run(int n, IntConsumer task) {
        Job job = new Job(n, task);
        for (int i = 1; pool != null && i < Math.min(count, n); i++) {
            pool.execute(job::work);
        }
        job.work();
        job.await();
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.shutdownNow();
        }
    }

    /** The caller waits for the tasks, not for the threads, so one that is slow to wake up holds nothing up. */
    private static final class Job {
        /** About as long as it takes to put a thread to sleep and wake it again. */
        private static final int SPINS = 4000;

        private final IntConsumer task;
        private final @Nullable Throwable[] failures;
        private final AtomicInteger next = new AtomicInteger();
        private final CountDownLatch unfinished;

        Job(int n, IntConsumer task) {
            this.task = task;
            failures = new Throwable[n];
            unfinished = new CountDownLatch(n);
        }

        void work() {
            for (int i = next.getAndIncrement(); i < failures.length; i = next.getAndIncrement()) {
                try {
                    task.accept(i);
                } catch (RuntimeException | Error e) {
                    failures[i] = e;
                } finally {
                    unfinished.countDown();
                }
            }
        }

        void await() {
            for (int spin = 0; spin < SPINS && unfinished.getCount() > 0; spin++) {
                Thread.onSpinWait();
            }
            try {
                if (unfinished.getCount() > 0) {
                    unfinished.await();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException("interrupted", e);
            }
            for (Throwable failure : failures) {
                if (failure instanceof Error error) {
                    throw error;
                }
                if (failure instanceof RuntimeException unchecked) {
                    throw unchecked;
                }
            }
        }
    }
}
