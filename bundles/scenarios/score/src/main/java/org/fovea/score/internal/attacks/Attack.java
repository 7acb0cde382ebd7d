package org.fovea.score.internal.attacks;

import java.util.Optional;
import org.fovea.score.internal.Detection;
import org.fovea.score.internal.input.Row;
import org.fovea.score.internal.input.Situation;

/** A flood or surge of a reference, from its start up to and including its end. Its victim may be unknown. */
record Attack(double start, double end, Optional<String> victim, Trace trace) implements Detection.Incident {
    static Attack of(Row row) {
        double start = row.time("time", "start", "first_slot");
        double end = row.has("end", "last_slot") ? row.time("end", "last_slot") : start;
        if (end < start) {
            throw row.error("this ends before it starts");
        }
        Trace trace = Trace.of(row);
        if (trace.origins().isEmpty() && trace.lostAt().isEmpty()) {
            throw row.error("the entry is missing");
        }
        return new Attack(start, end, Trace.victimIn(row), trace);
    }

    /** By time, and by victim where both name one. The origins, which are to be judged, have no say. */
    boolean fits(Situation situation) {
        Optional<String> named = situation.last(Trace.ORIGINS).flatMap(Trace::victimIn);
        return situation.indicated() <= end
                && situation.end() > start
                && (victim.isEmpty() || named.isEmpty() || named.equals(victim));
    }

    @Override
    public String label() {
        return "the attack" + victim.map(name -> " on " + name).orElse("");
    }
}
