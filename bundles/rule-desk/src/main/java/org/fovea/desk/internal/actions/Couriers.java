package org.fovea.desk.internal.actions;

import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.fovea.api.live.Ledger;
import org.fovea.desk.internal.channels.Channels;
import org.fovea.desk.internal.data.Fields;

/** A courier for each channel that has been asked for, so that none holds up another. Any thread. */
final class Couriers implements AutoCloseable {
    /** Rules choose the names, so those that are not set up must not grow without end. */
    private static final int MOST_UNKNOWN = 20;

    private final Ledger ledger;
    private final Channels channels;
    private final Clock clock;
    private final Retry.Backoff backoff;
    private final Map<String, Courier> running = new TreeMap<>();
    private boolean closed;

    Couriers(Ledger ledger, Channels channels, Clock clock, Retry.Backoff backoff) {
        this.ledger = ledger;
        this.channels = channels;
        this.clock = clock;
        this.backoff = backoff;
        new Queues(ledger).channels().forEach(this::start);
    }

    /** Makes sure that a channel has a courier; or else says why nothing can wait for it. */
    synchronized Optional<String> engage(String channel) {
        if (closed || running.containsKey(channel)) {
            return Optional.empty();
        }
        Map<String, String> known = channels.kinds();
        long unknown = running.keySet().stream()
                .filter(name -> !known.containsKey(name))
                .count();
        if (!known.containsKey(channel) && (unknown >= MOST_UNKNOWN || !channel.matches("[\\w.-]{1,64}"))) {
            return Optional.of("there is no channel " + Fields.quote(channel));
        }
        start(channel);
        return Optional.empty();
    }

    synchronized Map<String, Courier> all() {
        return new TreeMap<>(running);
    }

    synchronized Optional<Courier> of(String channel) {
        return Optional.ofNullable(running.get(channel));
    }

    @Override
    public synchronized void close() {
        closed = true;
        running.values().forEach(Courier::stop);
        try {
            for (Courier courier : running.values()) {
                courier.awaitStop();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void start(String channel) {
        Courier courier = new Courier(channel, ledger, channels, clock, backoff);
        running.put(channel, courier);
        courier.start();
    }
}
