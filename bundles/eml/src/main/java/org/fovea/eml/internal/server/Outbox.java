package org.fovea.eml.internal.server;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.fovea.api.http.HttpPoster;
import org.fovea.api.live.Ledger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Posts one subscription's messages in order and at least once. Any thread. */
final class Outbox {
    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);
    private static final int BATCH = 50;
    private static final int LONGEST_PAUSE = 60;

    private final Recipient recipient;
    private final Ledger ledger;
    private final HttpPoster poster;
    private final Supplier<ServiceSettings> settings;
    private final BiConsumer<Runnable, Duration> later;

    /** How often it was woken since it last found its queue empty. While that is above 0, one round runs or is planned. */
    private final AtomicInteger wakes = new AtomicInteger();

    private final AtomicLong dropped = new AtomicLong();
    private volatile int pause;
    private volatile @Nullable String problem;

    Outbox(
            Recipient recipient,
            Ledger ledger,
            HttpPoster poster,
            Supplier<ServiceSettings> settings,
            BiConsumer<Runnable, Duration> later) {
        this.recipient = recipient;
        this.ledger = ledger;
        this.poster = poster;
        this.settings = settings;
        this.later = later;
    }

    Recipient recipient() {
        return recipient;
    }

    String shelf() {
        return "ses/queue/" + recipient.id();
    }

    long queued() {
        return ledger.count(shelf());
    }

    /** False only while its queue is empty. */
    boolean isBusy() {
        return wakes.get() > 0;
    }

    boolean isFailing() {
        return pause > 0;
    }

    void describe(Map<String, @Nullable Object> fields) {
        fields.put("consumer", recipient.address());
        fields.put("queued", queued());
        fields.put("dropped", dropped.get());
        fields.put("lastProblem", problem);
    }

    void drop(long count, String why) {
        if (dropped.getAndAdd(count) == 0) {
            LOG.warn("Subscription {} loses messages: {}", recipient.id(), why);
        }
        problem = why;
    }

    void wake() {
        if (wakes.getAndIncrement() == 0) {
            later.accept(this::round, Duration.ZERO);
        }
    }

    private void round() {
        try {
            int seen;
            do {
                seen = wakes.get();
            } while (sendSome() || !wakes.compareAndSet(seen, 0));
            pause = 0;
        } catch (IOException | RuntimeException e) {
            problem = Objects.requireNonNullElse(e.getMessage(), e.toString());
            int longer = Math.min(Math.max(1, pause * 2), LONGEST_PAUSE);
            pause = longer;
            later.accept(this::round, settings.get().firstRetry().multipliedBy(longer));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** False if the queue was empty. */
    private boolean sendSome() throws IOException, InterruptedException {
        List<Ledger.Removal> done = new ArrayList<>();
        try {
            for (Ledger.Entry entry : ledger.first(shelf(), BATCH)) {
                send(entry);
                pause = 0;
                done.add(new Ledger.Removal(shelf(), entry.key()));
            }
        } finally {
            if (!done.isEmpty()) {
                ledger.write(done);
            }
        }
        return !done.isEmpty();
    }

    private void send(Ledger.Entry entry) throws IOException, InterruptedException {
        try {
            poster.post(recipient.post(entry.key(), Notification.of(entry.value())));
        } catch (HttpPoster.RefusedException e) {
            if (!e.isFinal()) {
                throw e;
            }
            drop(1, String.valueOf(e.getMessage()));
        }
    }
}
