package org.fovea.live.internal.output;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.UnavailableException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings one sink all its output, on a thread of its own, and tries again for as long as it fails. */
final class Delivery {
    private static final Logger LOG = LoggerFactory.getLogger(Delivery.class);
    private static final int BATCH = 500;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);
    private static final Duration STOP_WAIT = Duration.ofSeconds(5);

    /** Each mark flushes the disk. A crash repeats what was delivered since the last. */
    private static final Duration MARK_EVERY = Duration.ofSeconds(1);

    private final OutputSink sink;
    private final String name;
    private final OutputStore store;
    private final Thread thread;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private volatile long position;
    private volatile @Nullable String fault;
    private long marked;
    private long markedAt = System.nanoTime();

    Delivery(OutputSink sink, OutputStore store) {
        this.sink = sink;
        this.name = sink.name();
        this.store = store;
        this.marked = store.delivered(name);
        this.position = marked;
        this.thread = new Thread(this::run, "fovea-delivery-" + name);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    String name() {
        return name;
    }

    long position() {
        return position;
    }

    @Nullable
    String fault() {
        return fault;
    }

    private void run() {
        Duration pause = FIRST_PAUSE;
        try {
            while (stopped.getCount() > 0) {
                if (deliverNext()) {
                    pause = FIRST_PAUSE;
                } else if (!stopped.await(pause.toMillis(), TimeUnit.MILLISECONDS)) {
                    pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
                }
            }
        } catch (InterruptedException e) {
            LOG.debug("{} was interrupted, to stop it", name);
        }
        try {
            mark();
        } catch (UnavailableException e) {
            LOG.info("{} will get its last entries again: {}", name, e.getMessage());
        }
    }

    private boolean deliverNext() throws InterruptedException {
        try {
            if (System.nanoTime() - markedAt >= MARK_EVERY.toNanos()) {
                markIfPossible();
            }
            long last = store.await(position, MARK_EVERY);
            List<OutputStore.Entry> entries =
                    last > position ? store.read(position, OutputStore.Filter.of(sink.logs()), BATCH) : List.of();
            if (!entries.isEmpty()) {
                sink.deliver(entries);
                position = entries.get(entries.size() - 1).number();
            }
            if (entries.size() < BATCH) {
                position = Math.max(position, last);
            }
            fault = null;
            return true;
        } catch (IOException | RuntimeException | Error e) {
            if (fault == null && stopped.getCount() > 0) {
                LOG.warn("cannot deliver to {}, and will keep trying: {}", name, e.toString());
            }
            fault = Objects.requireNonNullElse(e.getMessage(), e.toString());
            return false;
        }
    }

    /** A full disk is no reason to keep results from their receiver. */
    private void markIfPossible() {
        try {
            mark();
        } catch (UnavailableException e) {
            markedAt = System.nanoTime();
        }
    }

    private void mark() {
        if (position > marked) {
            store.markDelivered(name, position);
            marked = position;
            markedAt = System.nanoTime();
        }
    }

    void stop() {
        stopped.countDown();
        thread.interrupt();
        try {
            thread.join(STOP_WAIT.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
