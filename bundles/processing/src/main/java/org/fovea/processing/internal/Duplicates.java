package org.fovea.processing.internal;

import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.model.Area;
import org.fovea.api.model.Indication;

/** Pre-classification: remembers when each set of nodes was last indicated, for as long as that matters. */
final class Duplicates {
    private final Map<Area, Long> lastRaised = new LinkedHashMap<>();

    Duplicates(List<Indication> recent) {
        recent.forEach(indication -> lastRaised.put(indication.nodes(), indication.raisedAt()));
    }

    List<Indication> snapshot() {
        return lastRaised.entrySet().stream()
                .map(last -> new Indication(last.getKey(), last.getValue(), last.getValue()))
                .toList();
    }

    /** Indications come in order of time. */
    boolean isDuplicate(Indication indication, Duration within) {
        long threshold = within.toMillis();
        if (threshold == 0) {
            return false;
        }
        Iterator<Long> oldestFirst = lastRaised.values().iterator();
        while (oldestFirst.hasNext() && oldestFirst.next() < indication.raisedAt() - threshold) {
            oldestFirst.remove();
        }
        boolean seen = lastRaised.remove(indication.nodes()) != null;
        lastRaised.put(indication.nodes(), indication.raisedAt());
        return seen;
    }
}
