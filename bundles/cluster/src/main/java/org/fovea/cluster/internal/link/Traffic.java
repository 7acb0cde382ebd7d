package org.fovea.cluster.internal.link;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Counts the messages of a node's calls, both ways, with the bytes of their bodies. Any thread. */
public final class Traffic {
    private final Map<String, Count> byPurpose = new TreeMap<>();

    /** Calls and answers together. */
    public record Count(long messages, long bytes) {}

    synchronized void count(Address address, Letter letter) {
        Count before = of(address.purpose());
        byPurpose.put(address.purpose(), new Count(before.messages() + 1, before.bytes() + letter.body().length));
    }

    public synchronized Count of(String purpose) {
        return byPurpose.getOrDefault(purpose, new Count(0, 0));
    }

    public synchronized List<String> lines() {
        return byPurpose.entrySet().stream()
                .map(entry -> String.format(
                        Locale.ROOT,
                        "Cluster traffic for %s: %,d messages, %,d bytes",
                        entry.getKey(),
                        entry.getValue().messages(),
                        entry.getValue().bytes()))
                .toList();
    }
}
