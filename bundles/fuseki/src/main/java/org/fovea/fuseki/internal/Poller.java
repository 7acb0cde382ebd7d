package org.fovea.fuseki.internal;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.fovea.api.source.Document;

/** The thread that refreshes a mirror. After a failure it tries again soon, and then less and less often. */
final class Poller implements AutoCloseable {
    private static final long FIRST_RETRY_MILLIS = 1_000;
    private static final long PATIENCE_MILLIS = 30_000;

    private final Mirror mirror;
    private final long intervalMillis;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread thread;
    private boolean fetching;

    Poller(String name, Mirror mirror, Duration interval) {
        this.mirror = mirror;
        this.intervalMillis = interval.toMillis();
        thread = new Thread(this::poll, "fovea-" + name);
        thread.setDaemon(true);
        thread.start();
    }

    /** Breaks off a fetch, but lets a deployment finish: an interrupt could close the store's files. */
    @Override
    public void close() {
        synchronized (this) {
            closed.countDown();
            if (fetching) {
                thread.interrupt();
            }
        }
        try {
            thread.join(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void poll() {
        long retry = FIRST_RETRY_MILLIS;
        long pause = 0;
        try {
            while (!closed.await(pause, TimeUnit.MILLISECONDS)) {
                boolean inStep = mirror.refresh(this::fetch);
                pause = inStep ? intervalMillis : Math.min(retry, intervalMillis);
                retry = inStep ? FIRST_RETRY_MILLIS : 2 * pause;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Document fetch() {
        setFetching(true);
        try {
            return mirror.dataset().fetch();
        } finally {
            setFetching(false);
        }
    }

    private synchronized void setFetching(boolean now) {
        fetching = now;
        if (closed.getCount() == 0) {
            throw new CancellationException();
        }
    }
}
