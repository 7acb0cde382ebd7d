package org.fovea.learning.internal.kinds;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the sets of items that many baskets hold, level by level: a set can be frequent only if its subsets are. */
final class Apriori {
    private static final int MOST_SETS = 200_000;

    private Apriori() {}

    /** The number of baskets with each frequent set, whose items are sorted. */
    static Map<List<String>, Integer> frequentSets(List<List<Object>> baskets, double support, int longest) {
        Map<String, BitSet> holders = new TreeMap<>();
        for (int basket = 0; basket < baskets.size(); basket++) {
            for (Object item : baskets.get(basket)) {
                holders.computeIfAbsent(item.toString(), first -> new BitSet()).set(basket);
            }
        }
        Predicate<Found> frequent = set -> (double) set.holders.cardinality() / baskets.size() >= support;
        List<Found> level = holders.entrySet().stream()
                .map(item -> new Found(List.of(item.getKey()), item.getValue()))
                .filter(frequent)
                .toList();
        Map<List<String>, Integer> counts = new LinkedHashMap<>();
        for (int size = 1; !level.isEmpty(); size++) {
            level.forEach(set -> counts.put(set.items, set.holders.cardinality()));
            level = size < longest ? next(level, frequent, MOST_SETS - counts.size()) : List.of();
        }
        return counts;
    }

    /** Joins the sets that differ only in their last item. They are neighbours, as a level is sorted. */
    private static List<Found> next(List<Found> level, Predicate<Found> frequent, int most) {
        List<Found> next = new ArrayList<>();
        for (int i = 0; i < level.size(); i++) {
            for (int j = i + 1;
                    j < level.size() && level.get(i).stem().equals(level.get(j).stem());
                    j++) {
                Optional.of(level.get(i).join(level.get(j))).filter(frequent).ifPresent(next::add);
            }
            if (next.size() > most) {
                throw new IllegalArgumentException("more than " + MOST_SETS + " sets are frequent; raise the support");
            }
        }
        return next;
    }

    private record Found(List<String> items, BitSet holders) {
        List<String> stem() {
            return items.subList(0, items.size() - 1);
        }

        Found join(Found other) {
            BitSet both = (BitSet) holders.clone();
            both.and(other.holders);
            return new Found(
                    Stream.concat(items.stream(), Stream.of(other.items.get(items.size() - 1)))
                            .toList(),
                    both);
        }
    }
}
