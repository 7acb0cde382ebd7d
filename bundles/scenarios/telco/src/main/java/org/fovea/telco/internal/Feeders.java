package org.fovea.telco.internal;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Picks the surges into a router that account for a surge out of it, leaving those of an attack that only crosses. */
final class Feeders {
    /** Beyond this many, trying every subset takes too long, and all count. */
    private static final int MOST_TO_COMBINE = 16;

    private Feeders() {}

    /** All if their sum is not too much; otherwise the non-empty subset whose sum comes closest. Largest first. */
    static List<Surge> explaining(double outflow, List<Surge> candidates, double slack) {
        List<Surge> sorted = candidates.stream()
                .sorted(Comparator.comparingDouble(Surge::rise).reversed())
                .toList();
        if (sorted.size() > MOST_TO_COMBINE || total(sorted) <= outflow + slack) {
            return sorted;
        }
        return IntStream.range(1, 1 << sorted.size())
                .mapToObj(bits -> IntStream.range(0, sorted.size())
                        .filter(index -> ((bits >> index) & 1) == 1)
                        .mapToObj(sorted::get)
                        .toList())
                .min(Comparator.comparingDouble(subset -> Math.abs(total(subset) - outflow)))
                .orElse(sorted);
    }

    static double total(List<Surge> surges) {
        return surges.stream().mapToDouble(Surge::rise).sum();
    }
}
