package org.fovea.telco.internal.links;

import java.util.List;

/** One direction of a link, as the counters at its two ends show it. Arcs are equal only to themselves. */
final class Arc {
    private final String from;
    private final String to;
    private final List<Change> changes;
    private final double before;
    private final double after;

    /** Where the far end has fallen silent, what was sent does not count. */
    Arc(String from, String to, List<Change> changes) {
        this.from = from;
        this.to = to;
        this.changes = changes;
        boolean arrives = changes.stream().noneMatch(change -> change.silent() && !change.isSent());
        this.before = changes.stream().mapToDouble(Change::before).average().orElse(0);
        this.after =
                arrives ? changes.stream().mapToDouble(Change::after).average().orElse(0) : 0;
    }

    String from() {
        return from;
    }

    String to() {
        return to;
    }

    List<Change> changes() {
        return changes;
    }

    double before() {
        return before;
    }

    double rise() {
        return after - before;
    }

    /** Both ends count the same packets, so the second adds no certainty. */
    double noise() {
        return changes.stream().mapToDouble(Change::noise).min().orElse(0);
    }
}
