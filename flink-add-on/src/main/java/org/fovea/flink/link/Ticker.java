package org.fovea.flink.link;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One thread for work in the background. Work that comes after it was closed is dropped. */
public final class Ticker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Ticker.class);

    private final ScheduledExecutorService thread;

    public Ticker(String name) {
        thread = Executors.newSingleThreadScheduledExecutor(work -> {
            Thread made = new Thread(work, name);
            made.setDaemon(true);
            return made;
        });
    }

    public void soon(Runnable work) {
        offer(() -> thread.execute(logged(work)));
    }

    /** A pause of the whole process counts as one period, however long it is. */
    @SuppressWarnings("FutureReturnValueIgnored") // Failures are logged, and closing cancels it.
    public void every(Duration period, Runnable work) {
        offer(() -> thread.scheduleWithFixedDelay(
                logged(work), period.toMillis(), period.toMillis(), TimeUnit.MILLISECONDS));
    }

    private static void offer(Runnable submission) {
        try {
            submission.run();
        } catch (RejectedExecutionException e) {
            LOG.debug("it is closed", e);
        }
    }

    private static Runnable logged(Runnable work) {
        return () -> {
            try {
                work.run();
            } catch (RuntimeException | Error e) {
                LOG.error("work in the background failed", e);
            }
        };
    }

    /** What was given for {@link #soon} is still done. */
    @Override
    public void close() {
        thread.shutdown();
    }
}
