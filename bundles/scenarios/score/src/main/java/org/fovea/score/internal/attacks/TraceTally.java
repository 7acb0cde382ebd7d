package org.fovea.score.internal.attacks;

import java.util.Set;
import org.fovea.score.internal.Scores;
import org.fovea.score.internal.Tally;

/** Sums up how well traces agree with the true ones. */
final class TraceTally {
    private final Tally origins = new Tally();
    private final Tally paths = new Tally();
    private final Tally lostTrails = new Tally();
    private boolean pathsKnown;
    private boolean anyLost;
    private int exact;
    private int attacks;

    /** Says whether the trace is right in all that the reference gives. */
    boolean add(Trace traced, Trace truth) {
        origins.add(traced.origins(), truth.origins());
        lostTrails.add(traced.lostAt(), truth.lostAt());
        anyLost |= !truth.lostAt().isEmpty() || !traced.lostAt().isEmpty();
        if (!truth.paths().isEmpty()) {
            paths.add(traced.paths(), truth.paths());
            pathsKnown = true;
        }
        boolean right = traced.origins().equals(truth.origins())
                && traced.lostAt().equals(truth.lostAt())
                && (truth.paths().isEmpty() || traced.paths().equals(truth.paths()));
        attacks++;
        exact += right ? 1 : 0;
        return right;
    }

    void addFalse(Trace traced) {
        origins.add(traced.origins(), Set.of());
        paths.add(traced.paths(), Set.of());
        lostTrails.add(traced.lostAt(), Set.of());
    }

    void writeTo(Scores scores) {
        origins.writeTo(scores.section("origins"));
        if (pathsKnown) {
            paths.writeTo(scores.section("paths"));
        }
        if (anyLost) {
            lostTrails.writeTo(scores.section("lostTrails"));
        }
        scores.section("traces").put("exact", exact).put("of", attacks);
    }
}
