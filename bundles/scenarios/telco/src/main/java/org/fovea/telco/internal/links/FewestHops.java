package org.fovea.telco.internal.links;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A guess at where a link's traffic goes: as if all routers sent alike, split evenly over the ways of fewest hops. */
final class FewestHops {
    private FewestHops() {}

    /** Each arc's rise, scaled to the traffic that the link lost. */
    static Map<Arc, Double> risesWithout(Link failed, List<Link> links) {
        Map<Arc, Double> before = loads(links);
        Map<Arc, Double> after =
                loads(links.stream().filter(link -> !link.equals(failed)).toList());
        double carried = failed.arcs().stream()
                .mapToDouble(arc -> before.getOrDefault(arc, 0.0))
                .sum();
        Map<Arc, Double> rises = new HashMap<>();
        before.forEach((arc, load) -> rises.put(arc, (after.getOrDefault(arc, 0.0) - load) * failed.lost() / carried));
        return rises;
    }

    private static Map<Arc, Double> loads(List<Link> links) {
        Map<String, List<Arc>> leaving = links.stream()
                .flatMap(link -> link.arcs().stream())
                .collect(Collectors.groupingBy(Arc::from, TreeMap::new, Collectors.toList()));
        Map<Arc, Double> loads = new HashMap<>();
        for (String target : leaving.keySet()) {
            Map<String, Integer> hops = new HashMap<>(Map.of(target, 0));
            List<String> nearestFirst = new ArrayList<>(List.of(target));
            for (int i = 0; i < nearestFirst.size(); i++) {
                String router = nearestFirst.get(i);
                for (Arc arc : leaving.getOrDefault(router, List.of())) {
                    if (hops.putIfAbsent(arc.to(), hops.getOrDefault(router, 0) + 1) == null) {
                        nearestFirst.add(arc.to());
                    }
                }
            }
            Map<String, Double> passing = new HashMap<>();
            for (int i = nearestFirst.size() - 1; i > 0; i--) {
                String router = nearestFirst.get(i);
                List<Arc> next = leaving.getOrDefault(router, List.of()).stream()
                        .filter(arc -> hops.getOrDefault(arc.to(), 0) < hops.getOrDefault(router, 0))
                        .toList();
                double part = (1 + passing.getOrDefault(router, 0.0)) / next.size();
                for (Arc arc : next) {
                    loads.merge(arc, part, Double::sum);
                    passing.merge(arc.to(), part, Double::sum);
                }
            }
        }
        return loads;
    }
}
