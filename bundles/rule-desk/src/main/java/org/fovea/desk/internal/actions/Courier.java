package org.fovea.desk.internal.actions;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.fovea.api.live.Ledger;
import org.fovea.api.live.UnavailableException;
import org.fovea.desk.internal.channels.Channels;
import org.fovea.desk.internal.channels.UndeliverableException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Works off one channel's queue, in order and on a thread of its own. An action leaves the queue once it has arrived. */
final class Courier {
    private static final Logger LOG = LoggerFactory.getLogger(Courier.class);
    private static final int BATCH = 1000;
    private static final Duration STOP_WAIT = Duration.ofSeconds(5);

    private final String name;
    private final Ledger ledger;
    private final Queues queues;
    private final Channels channels;
    private final Clock clock;
    private final Retry.Backoff backoff;
    private final Thread thread;
    private final Semaphore news = new Semaphore(0);
    private volatile @Nullable Retry retry;
    private volatile boolean hurried;
    private volatile boolean stopped;

    Courier(String name, Ledger ledger, Channels channels, Clock clock, Retry.Backoff backoff) {
        this.name = name;
        this.ledger = ledger;
        this.queues = new Queues(ledger);
        this.channels = channels;
        this.clock = clock;
        this.backoff = backoff;
        this.retry = queues.retry(name).orElse(null);
        this.thread = new Thread(this::run, "fovea-channel-" + name);
        thread.setDaemon(true);
        // The mail library finds its own parts through this loader.
        thread.setContextClassLoader(Courier.class.getClassLoader());
    }

    void start() {
        thread.start();
    }

    /** Empty unless the first action has failed. */
    Optional<Retry> retry() {
        return Optional.ofNullable(retry);
    }

    void wake() {
        news.release();
    }

    /** Cuts the present pause short, since the cause may have been mended. */
    void hurry() {
        hurried = true;
        wake();
    }

    /** Gives up the first action, or all that wait now. False if there is none. */
    synchronized boolean drop(boolean all, String why) {
        long count = Math.min(queues.waiting(name), all ? Long.MAX_VALUE : 1);
        for (long left = count; left > 0; left -= BATCH) {
            finish(queues.first(name, (int) Math.min(left, BATCH)), why);
        }
        wake();
        return count > 0;
    }

    void stop() {
        stopped = true;
        thread.interrupt();
    }

    void awaitStop() throws InterruptedException {
        thread.join(STOP_WAIT.toMillis());
    }

    private void run() {
        try {
            while (!stopped) {
                news.drainPermits();
                long pause = stepOrPause();
                if (pause > 0 && news.tryAcquire(pause, TimeUnit.MILLISECONDS)) {
                    LOG.trace("There is news for the channel {}", name);
                }
            }
        } catch (InterruptedException e) {
            LOG.debug("The channel {} was interrupted, to stop it", name);
        }
    }

    /** Returns for how many milliseconds there is nothing to do. */
    private long stepOrPause() throws InterruptedException {
        try {
            Optional<Action> first = queues.first(name);
            if (first.isEmpty()) {
                return Long.MAX_VALUE;
            }
            long left = retry().map(last -> last.due() - clock.millis()).orElse(0L);
            // More than the longest pause means that the clock was set back.
            if (left > 0 && left <= backoff.longest().toMillis() && !hurried) {
                return left;
            }
            hurried = false;
            attempt(first.get());
            return 0;
        } catch (UnavailableException e) {
            LOG.debug("The channel {} waits for the store: {}", name, e.getMessage());
            return backoff.millisAfter(4);
        }
    }

    private void attempt(Action action) throws InterruptedException {
        try {
            channels.deliver(action);
        } catch (UndeliverableException e) {
            finish(List.of(action), e.getMessage());
            return;
        } catch (IOException e) {
            fail(action, Objects.requireNonNullElse(e.getMessage(), "the connection broke"), e);
            return;
        } catch (RuntimeException | LinkageError e) {
            fail(action, "it failed; the server's log has the cause", e);
            return;
        }
        finish(List.of(action), null);
    }

    private synchronized void fail(Action action, String error, Throwable cause) {
        if (stopped || !queues.holds(action)) {
            return;
        }
        if (retry().filter(last -> last.error().equals(error)).isEmpty()) {
            LOG.warn(
                    "The channel {} fails, and will keep trying: {} ({})",
                    name,
                    error,
                    Objects.requireNonNullElse(cause.getCause(), cause).toString());
        }
        long attempts = retry().map(Retry::attempts).orElse(0L) + 1;
        Retry next = new Retry(attempts, clock.millis() + backoff.millisAfter(attempts), error);
        queues.note(name, next);
        retry = next;
    }

    /** The reason is null if they have arrived. */
    private synchronized void finish(List<Action> actions, @Nullable String dropped) {
        List<Ledger.Change> changes = new ArrayList<>();
        for (Action action : actions) {
            changes.addAll(Queues.removing(action));
            if (dropped != null) {
                changes.addAll(List.of(Firings.noting(action, dropped), Firings.trimming(action)));
            }
        }
        ledger.write(changes);
        retry = null;
        if (dropped != null) {
            actions.forEach(
                    action -> LOG.warn("The channel {} gave up {}: {}", name, action.id(), Action.oneLine(dropped)));
        }
    }
}
