package org.fovea.jms.internal;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Intake.Submission;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The connector's side of the intake. It keeps a batch until it is taken, and never gives one back to the broker,
 * which would count deliveries and in the end drop it. One thread.
 */
final class Handover {
    private static final Logger LOG = LoggerFactory.getLogger(Handover.class);
    private static final long RETRY_MILLIS = 100;
    private static final int FAILURES_BEFORE_SUSPICION = 3;
    private static final int EXCERPT_BYTES = 1000;

    private final Supplier<@Nullable Intake> intakes;
    private final CountDownLatch stopping;
    private @Nullable Intake told;
    private boolean toldBacklog;
    private volatile @Nullable String trouble;

    Handover(Supplier<@Nullable Intake> intakes, CountDownLatch stopping) {
        this.intakes = intakes;
        this.stopping = stopping;
    }

    /** Why events are waiting, if they are. */
    @Nullable
    String trouble() {
        return trouble;
    }

    /** Cheap unless it is news, which it is to an intake that has just started. */
    void reportBacklog(boolean waiting) {
        Intake intake = intakes.get();
        if (intake != null && (waiting != toldBacklog || !intake.equals(told))) {
            try {
                intake.reportBacklog(Submissions.CONNECTOR, waiting);
                told = intake;
                toldBacklog = waiting;
            } catch (UnavailableException e) {
                told = null;
            }
        }
    }

    boolean hasBacklog() {
        return toldBacklog;
    }

    /** Returns once all are on disk. Throws an InterruptedException if the connector stops first. */
    void submit(List<Submission> batch) throws InterruptedException {
        int failures = 0;
        while (!batch.isEmpty()) {
            try {
                intake().submit(batch);
                trouble = null;
                return;
            } catch (UnavailableException e) {
                trouble = "events wait in the broker: " + e.getMessage();
            } catch (RuntimeException e) {
                trouble = "events wait in the broker: " + e;
                if (++failures == FAILURES_BEFORE_SUSPICION && isolate(batch, e)) {
                    return;
                }
            }
            reportBacklog(true);
            if (stopping.await(RETRY_MILLIS, TimeUnit.MILLISECONDS)) {
                throw new InterruptedException();
            }
        }
    }

    /** Finds the message that the intake fails on and sets it aside, so that it does not block the rest for ever. */
    private boolean isolate(List<Submission> batch, RuntimeException failure) throws InterruptedException {
        if (batch.size() > 1) {
            submit(batch.subList(0, batch.size() / 2));
            submit(batch.subList(batch.size() / 2, batch.size()));
            return true;
        }
        Submission culprit = batch.get(0);
        byte[] body = culprit.body().content();
        Document excerpt =
                new Document(culprit.body().name(), Arrays.copyOf(body, Math.min(body.length, EXCERPT_BYTES)));
        try {
            String reason = "the message could not be taken: " + failure;
            intake().submit(new Submission(culprit.source(), culprit.key(), culprit.format(), excerpt, reason));
            LOG.error("Set aside a message from {}", culprit.source(), failure);
            trouble = null;
            return true;
        } catch (RuntimeException e) {
            LOG.error("The intake fails whatever it is given, so events wait in the broker", e);
            return false;
        }
    }

    private Intake intake() {
        Intake intake = intakes.get();
        if (intake == null) {
            throw new UnavailableException(UnavailableException.Cause.AWAY, "the runtime is not running");
        }
        return intake;
    }
}
