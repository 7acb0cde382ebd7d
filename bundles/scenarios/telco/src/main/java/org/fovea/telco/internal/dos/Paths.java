package org.fovea.telco.internal.dos;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the ways through some arcs, from the outside to the outside, that visit no router twice. */
final class Paths {
    /** A mesh has too many ways to try. Those with the fewest hops are found first. */
    private static final int MOST_BETWEEN_TWO_ROUTERS = 16;

    private Paths() {}

    static List<List<Arc>> through(Collection<Arc> arcs) {
        Map<String, List<Arc>> byReceiver = arcs.stream().collect(Collectors.groupingBy(Arc::to));
        List<List<Arc>> paths = new ArrayList<>();
        for (Arc exit : byReceiver.getOrDefault(Arc.OUTSIDE, List.of())) {
            Map<String, Integer> visits = new HashMap<>();
            Deque<List<Arc>> open = new ArrayDeque<>(List.of(List.of(exit)));
            while (!open.isEmpty()) {
                List<Arc> tail = open.remove();
                for (Arc arc : byReceiver.getOrDefault(tail.get(0).from(), List.of())) {
                    List<Arc> longer =
                            Stream.concat(Stream.of(arc), tail.stream()).toList();
                    if (arc.enters()) {
                        if (longer.stream().anyMatch(step -> step.kind() == Arc.Kind.LINK)) {
                            paths.add(longer);
                        }
                    } else if (tail.stream().noneMatch(step -> step.from().equals(arc.from()))
                            && visits.merge(arc.from(), 1, Integer::sum) <= MOST_BETWEEN_TWO_ROUTERS) {
                        open.add(longer);
                    }
                }
            }
        }
        return paths;
    }
}
