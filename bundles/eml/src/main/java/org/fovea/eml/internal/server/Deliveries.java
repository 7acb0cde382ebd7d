package org.fovea.eml.internal.server;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fovea.api.http.HttpPoster;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Ledger;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.InputException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives each subscription a queue on disk, so that a slow or absent consumer holds up no other. */
final class Deliveries implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Deliveries.class);
    private static final String RECIPIENTS = "ses/consumers";

    /** An ended subscription's last messages are tried for this many hours. */
    private static final int HOURS_AFTER_THE_END = 24;

    private final Ledger ledger;
    private final HttpPoster poster;
    private final Accounts accounts;
    private final Supplier<Set<String>> liveIds;
    private final Supplier<ServiceSettings> settings;
    private final Map<String, Outbox> outboxes = new ConcurrentHashMap<>();
    private final Map<String, Integer> hoursEnded = new HashMap<>();
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(Threads.named("fovea-ses-retry"));
    private final ExecutorService senders = Executors.newCachedThreadPool(Threads.named("fovea-ses-delivery"));
    private boolean loaded;

    @SuppressWarnings("FutureReturnValueIgnored") // The tasks catch all that they can throw.
    Deliveries(
            Ledger ledger,
            HttpPoster poster,
            Accounts accounts,
            Supplier<Set<String>> liveIds,
            Supplier<ServiceSettings> settings) {
        this.ledger = ledger;
        this.poster = poster;
        this.accounts = accounts;
        this.liveIds = liveIds;
        this.settings = settings;
        timer.scheduleWithFixedDelay(() -> guarded(this::load), 0, 1, TimeUnit.SECONDS);
        timer.scheduleWithFixedDelay(() -> guarded(this::sweep), 1, 1, TimeUnit.HOURS);
    }

    /** Goes on with what was queued before a restart. */
    private synchronized void load() {
        if (!loaded) {
            for (Ledger.Entry entry : ledger.first(RECIPIENTS, Integer.MAX_VALUE)) {
                outboxes.computeIfAbsent(entry.key(), id -> outbox(Recipient.restore(id, entry.value())))
                        .wake();
            }
            loaded = true;
        }
    }

    private Outbox outbox(Recipient recipient) {
        return new Outbox(recipient, ledger, poster, settings, this::later);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The work catches all that it can throw.
    private void later(Runnable work, Duration delay) {
        timer.schedule(() -> senders.execute(work), delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Before the subscription exists, so that no message of it can lack its consumer. */
    void register(Recipient recipient) {
        load();
        ledger.write(List.of(new Ledger.Entry(RECIPIENTS, recipient.id(), recipient.save())));
        outboxes.put(recipient.id(), outbox(recipient));
    }

    void forget(String id) {
        Outbox outbox = outboxes.remove(id);
        if (outbox != null) {
            ledger.write(List.of(new Ledger.Removal(RECIPIENTS, id), new Ledger.Trim(outbox.shelf(), 0)));
        }
    }

    Optional<Outbox> find(String id) {
        return Optional.ofNullable(outboxes.get(id));
    }

    /** Nothing is queued for an account that may no longer read. */
    void enqueue(List<OutputStore.Entry> lines) {
        if (lines.isEmpty()) {
            return;
        }
        load();
        Set<String> readers = accounts.all().stream()
                .filter(account -> account.may(Accounts.Role.VIEWER))
                .map(Accounts.Account::id)
                .collect(Collectors.toSet());
        Map<Outbox, Integer> added = new LinkedHashMap<>();
        List<Ledger.Change> changes = new ArrayList<>();
        for (OutputStore.Entry line : lines) {
            Outbox outbox = outboxes.get(Notification.of(line.json()).subscription());
            if (outbox != null && readers.contains(outbox.recipient().owner())) {
                changes.add(new Ledger.Entry(outbox.shelf(), Ledger.key(line.number()), line.json()));
                added.merge(outbox, 1, Integer::sum);
            }
        }
        added.keySet().stream()
                .map(outbox -> outbox.recipient().owner())
                .distinct()
                .forEach(owner -> trim(owner, added, changes));
        ledger.write(changes);
        added.keySet().forEach(Outbox::wake);
    }

    /** Where an account has too many messages waiting, each of its queues keeps an equal share at most. */
    private void trim(String owner, Map<Outbox, Integer> added, List<Ledger.Change> changes) {
        ServiceSettings limits = settings.get();
        Map<Outbox, Long> lengths = new LinkedHashMap<>();
        for (Outbox outbox : outboxes.values()) {
            if (outbox.recipient().owner().equals(owner) && (outbox.isBusy() || added.containsKey(outbox))) {
                lengths.put(outbox, outbox.queued() + added.getOrDefault(outbox, 0));
            }
        }
        long total = lengths.values().stream()
                .mapToLong(length -> Math.min(length, limits.queueLimit()))
                .sum();
        boolean shared = total > limits.accountQueueLimit()
                && accounts.all().stream()
                        .noneMatch(account -> account.id().equals(owner) && account.may(Accounts.Role.ADMINISTRATOR));
        int limit = (int)
                Math.min(limits.queueLimit(), shared ? limits.accountQueueLimit() / lengths.size() : Long.MAX_VALUE);
        lengths.forEach((outbox, length) -> {
            if (length > limit) {
                changes.add(new Ledger.Trim(outbox.shelf(), limit));
                outbox.drop(length - limit, shared ? "its account's queues are full" : "its queue is full");
            }
        });
    }

    /** Forgets the consumers of ended subscriptions, once their last lines have surely come by. */
    private void sweep() {
        Set<String> live = liveIds.get();
        outboxes.forEach((id, outbox) -> {
            int hours = live.contains(id) ? 0 : hoursEnded.getOrDefault(id, 0) + 1;
            hoursEnded.put(id, hours);
            if (hours > (outbox.queued() == 0 ? 1 : HOURS_AFTER_THE_END)) {
                forget(id);
            }
        });
        hoursEnded.keySet().retainAll(outboxes.keySet());
    }

    /** For the public health page, which must not tell whose they are. */
    List<String> troubles() {
        long failing = outboxes.values().stream().filter(Outbox::isFailing).count();
        return failing == 0
                ? List.of()
                : List.of("consumers that take no messages: " + failing + "; see /api/ses/subscriptions");
    }

    private static void guarded(Runnable work) {
        try {
            work.run();
        } catch (InputException | UnavailableException e) {
            LOG.debug("The subscriptions' queues wait for the runtime", e);
        } catch (RuntimeException e) {
            LOG.warn("The subscriptions' queues could not be read", e);
        }
    }

    @Override
    public void close() {
        Threads.stop(timer);
        Threads.stop(senders);
    }
}
