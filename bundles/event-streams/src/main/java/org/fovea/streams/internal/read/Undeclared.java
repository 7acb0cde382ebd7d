package org.fovea.streams.internal.read;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.events.Rejects;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.jspecify.annotations.Nullable;

/** Counts the readings of streams that the knowledge does not declare. */
final class Undeclared {
    private static final int MOST_NAMES = 1000;
    private static final int LONGEST_NAME = 200;

    private final Map<Target, long[]> tallies = new LinkedHashMap<>();
    private @Nullable Supplier<Diagnostic> explanation;
    private long readings;

    boolean isEmpty() {
        return readings == 0;
    }

    void explainBy(Supplier<Diagnostic> first) {
        explanation = first;
    }

    void add(Target target) {
        readings++;
        long[] tally = tallies.get(target);
        if (tally != null) {
            tally[0]++;
        } else if (tallies.size() < MOST_NAMES) {
            tallies.put(target, new long[] {1});
        }
    }

    void requireNone() {
        if (explanation != null) {
            throw new InputException(explanation.get());
        }
    }

    Rejects toRejects(long badRows) {
        Map<String, Long> counts = new LinkedHashMap<>();
        tallies.forEach((target, tally) -> counts.merge(shown(target.name()), tally[0], Long::sum));
        return new Rejects(badRows, readings, Collections.unmodifiableMap(counts));
    }

    private static String shown(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_NAME)).replaceAll("\\p{Cc}", "?");
    }
}
