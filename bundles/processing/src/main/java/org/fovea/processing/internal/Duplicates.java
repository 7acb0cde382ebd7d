package org.fovea.processing.internal;

import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fovea.api.model.Area;
import org.fovea.api.model.Indication;

/** Pre-classification: remembers when each set of nodes was last indicated, for as long as that matters. */
final class Duplicates {
    private final long threshold;
    private final Map<Area, Long> lastRaised = new LinkedHashMap<>();

    Duplicates(Duration threshold) {
        this.threshold = threshold.toMillis();
    }

    /** Indications come in order of time. */
    boolean isDuplicate(Indication indication) {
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
