package org.fovea.cluster.internal.link;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The calls that this node has made and that have no answer yet. Any thread. */
public final class Calls implements AutoCloseable {
    /** How many calls to one address may be at the broker at once. The others wait here, in order. */
    static final int WINDOW = 256;

    private static final long TICK_MILLIS = 500;
    private static final Duration NOTABLE = Duration.ofSeconds(3);

    private final String node;
    private final boolean passing;
    private final String incarnation = Long.toString(new SecureRandom().nextLong() >>> 1, Character.MAX_RADIX);
    private final AtomicLong count = new AtomicLong();
    private final Map<Address, Set<Call>> lanes = new HashMap<>();
    private final Map<String, Call> open = new HashMap<>();
    private final Traffic traffic = new Traffic();
    private boolean closed;

    public Calls(String node, boolean passing) {
        this.node = node;
        this.passing = passing;
    }

    /** Unique in the cluster, also across restarts. */
    public String newId() {
        return incarnation + "-" + count.incrementAndGet();
    }

    /** Returns at once. The answer is waited for as long as it takes. */
    public Call call(Address address, byte[] body) {
        return add(address, body, null, true);
    }

    /** Returns at once. The call is given up after a time. */
    public Call call(Address address, byte[] body, Duration patience) {
        return add(address, body, patience, true);
    }

    /** Sends once, and expects nothing. */
    public void tell(Address address, byte[] body) {
        add(address, body, null, false);
    }

    private synchronized Call add(Address address, byte[] body, @Nullable Duration patience, boolean answered) {
        Call call = new Call(this, address, new Letter(newId(), node, Letter.Kind.CALL, "", body), patience, answered);
        if (closed) {
            call.abort();
        } else {
            open.put(call.letter().id(), call);
            lanes.computeIfAbsent(address, first -> new LinkedHashSet<>()).add(call);
            notifyAll();
        }
        return call;
    }

    synchronized void drop(Call call) {
        if (open.remove(call.letter().id()) != null) {
            Set<Call> lane = Objects.requireNonNull(lanes.get(call.address()));
            lane.remove(call);
            if (lane.size() >= WINDOW) {
                notifyAll();
            }
        }
    }

    Exchange attach(Connection connection) throws JMSException {
        repeat(address -> true);
        return new Exchange(connection, node, this);
    }

    synchronized void repeat(Predicate<Address> affected) {
        open.values().stream().filter(call -> affected.test(call.address())).forEach(Call::makeDue);
        notifyAll();
    }

    synchronized void wake() {
        notifyAll();
    }

    /** Those to send now, which count as sent. Empty only once it is told to end. */
    synchronized List<Call> awaitDue(BooleanSupplier ended) throws InterruptedException {
        while (true) {
            List<Call> due = lanes.values().stream()
                    .flatMap(lane -> lane.stream().limit(WINDOW))
                    .filter(Call::isDue)
                    .toList();
            for (Call call : due) {
                call.sent();
                traffic.count(call.address(), call.letter());
            }
            if (!due.isEmpty() || ended.getAsBoolean()) {
                return due;
            }
            wait(TICK_MILLIS);
        }
    }

    /** A second answer, or one to an earlier life of this node, is passed over. */
    synchronized void answered(Letter answer) {
        Call call = open.get(answer.id());
        if (call != null) {
            traffic.count(call.address(), answer);
            call.answered(answer);
        }
    }

    /** What has been waited for long enough to tell a person. */
    public synchronized List<String> waits() {
        return lanes.values().stream()
                .flatMap(lane -> lane.stream().limit(1))
                .filter(oldest -> oldest.age().compareTo(NOTABLE) >= 0)
                .map(oldest -> "waiting " + oldest.describe())
                .sorted()
                .toList();
    }

    public Traffic traffic() {
        return traffic;
    }

    boolean isPassing() {
        return passing;
    }

    @Override
    public synchronized void close() {
        closed = true;
        List.copyOf(open.values()).stream().filter(Call::expectsAnswer).forEach(Call::abort);
    }
}
