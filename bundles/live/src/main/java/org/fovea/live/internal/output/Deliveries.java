package org.fovea.live.internal.output;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;

/** The sinks that are there now. Any thread. */
public final class Deliveries {
    private final OutputStore store;
    private final Map<OutputSink, Delivery> running = new ConcurrentHashMap<>();

    public Deliveries(OutputStore store) {
        this.store = store;
    }

    public void add(OutputSink sink) {
        Delivery delivery = new Delivery(sink, store);
        if (running.putIfAbsent(sink, delivery) == null) {
            delivery.start();
        }
    }

    public void remove(OutputSink sink) {
        Delivery delivery = running.remove(sink);
        if (delivery != null) {
            delivery.stop();
        }
    }

    public Map<String, Long> undelivered() {
        Map<String, Long> counts = new TreeMap<>();
        running.values()
                .forEach(delivery -> counts.put(delivery.name(), Math.max(0, store.last() - delivery.position())));
        return counts;
    }

    /** Why each failing sink fails, by its name. */
    public Map<String, String> faults() {
        Map<String, String> faults = new TreeMap<>();
        running.values().forEach(delivery -> faults.compute(delivery.name(), (name, none) -> delivery.fault()));
        return faults;
    }

    /** The entry that every sink has. */
    public long deliveredUpTo() {
        return running.values().stream().mapToLong(Delivery::position).min().orElse(store.last());
    }

    public void close() {
        List.copyOf(running.keySet()).forEach(this::remove);
    }
}
