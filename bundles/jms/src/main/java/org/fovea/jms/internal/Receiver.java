package org.fovea.jms.internal;

import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Intake.Submission;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The thread that moves events from the broker to the intake, in batches, and connects again for ever. */
final class Receiver implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Receiver.class);
    private static final int BATCH_MESSAGES = 1000;
    private static final int BATCH_BYTES = 4 << 20;

    /** A batch costs a flush of the disk that the broker needs too, so it waits a little for company. */
    private static final long GATHER_NANOS = Duration.ofMillis(10).toNanos();

    private static final long GAP_MILLIS = 2;
    private static final long QUIET_MILLIS = 250;

    /** A message that waited this long was part of a backlog, and a silence this long is the end of one. */
    private static final long BACKLOG_MILLIS = 1000;

    private static final long MOST_PAUSE_MILLIS = 2000;

    private final Supplier<@Nullable Route> routes;
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final Handover handover;
    private final Thread thread = new Thread(this::run, "fovea-jms");
    private volatile @Nullable Route connected;
    private volatile @Nullable String trouble;

    /** @param routes gives null while the connector is switched off */
    Receiver(Supplier<@Nullable Route> routes, Supplier<@Nullable Intake> intakes) {
        this.routes = routes;
        handover = new Handover(intakes, stopping);
    }

    void start() {
        thread.start();
    }

    /** Why events do not come in over this route; null if they do. */
    @Nullable
    String trouble(Route route) {
        return route.equals(connected)
                ? handover.trouble()
                : Objects.requireNonNullElse(trouble, "connecting to " + route.broker());
    }

    private void run() {
        try {
            long pause = 0;
            while (!stopping.await(pause, TimeUnit.MILLISECONDS)) {
                Route route = routes.get();
                boolean worked = attempt(route);
                boolean external = route != null && route.settings().url() != null;
                pause = worked || !external ? 100 : Math.min(2 * pause + 100, MOST_PAUSE_MILLIS);
            }
        } catch (InterruptedException stopped) {
            // What was not acknowledged stays with the broker.
        }
    }

    private boolean attempt(@Nullable Route route) throws InterruptedException {
        handover.reportBacklog(route != null);
        if (route == null) {
            return false;
        }
        boolean opened = false;
        try (Feed feed = new Feed(route)) {
            feed.open();
            opened = true;
            trouble = null;
            connected = route;
            receive(route, feed);
        } catch (JMSException | IOException | RuntimeException e) {
            String now = route.trouble(e);
            if (!now.equals(trouble)) {
                LOG.info("Trying again, since {}", now);
            }
            trouble = now;
        } finally {
            connected = null;
        }
        handover.reportBacklog(true);
        return opened;
    }

    private void receive(Route route, Feed feed) throws JMSException, InterruptedException {
        Submissions submissions = new Submissions(route);
        long quiet = 0;
        while (stopping.getCount() > 0 && route.equals(routes.get()) && !feed.isOutdated()) {
            Message first = feed.next(QUIET_MILLIS);
            if (first == null) {
                quiet += QUIET_MILLIS;
                handover.reportBacklog(handover.hasBacklog() && quiet < BACKLOG_MILLIS);
            } else {
                quiet = 0;
                takeBatch(first, feed, submissions);
            }
        }
    }

    private void takeBatch(Message first, Feed feed, Submissions submissions)
            throws JMSException, InterruptedException {
        List<Submission> batch = new ArrayList<>();
        long start = System.nanoTime();
        long bytes = 0;
        int messages = 0;
        boolean full = false;
        Message last = first;
        for (Message next = first; next != null; ) {
            last = next;
            for (Submission submission : submissions.of(next)) {
                batch.add(submission);
                bytes += submission.body().content().length;
            }
            full = ++messages == BATCH_MESSAGES || bytes >= BATCH_BYTES;
            next = full ? null : feed.next(System.nanoTime() - start < GATHER_NANOS ? GAP_MILLIS : 0);
        }
        Envelope newest = new Envelope(last);
        boolean behind = full || newest.millisInBroker() >= BACKLOG_MILLIS || newest.isRedelivered();
        if (behind) {
            handover.reportBacklog(true);
        }
        handover.submit(batch);
        last.acknowledge();
        // Messages have piled up during a slow handover.
        handover.reportBacklog(
                behind || Duration.ofNanos(System.nanoTime() - start).toMillis() >= BACKLOG_MILLIS);
    }

    @Override
    public void close() {
        stopping.countDown();
        try {
            thread.join(2000);
            thread.interrupt();
            thread.join(10_000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
