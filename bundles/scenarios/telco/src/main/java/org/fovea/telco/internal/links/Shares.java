package org.fovea.telco.internal.links;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How much of each arc's change goes back to one failed link. Displaced traffic forms loops: from the failed link back
 * along arcs that fell, forward along arcs that rose, and back to the link. Where loops meet at a router, they are taken
 * to mix in proportion to their size.
 */
final class Shares {
    /** Traffic seldom turns straight back, so the two directions of a link hardly mix. */
    private static final double U_TURN = 0.02;

    private static final double SETTLED = 1e-4;
    private static final int MOST_SWEEPS = 200;

    private record Step(Arc arc, String start, String end, double size) {}

    private Shares() {}

    /** From 0 to 1, for the arcs that share a loop with the link. The rises are those of the arcs that changed. */
    static Map<Arc, Double> of(Link link, List<Link> failures, Map<Arc, Double> rises) {
        Set<Arc> failed =
                failures.stream().flatMap(each -> each.arcs().stream()).collect(Collectors.toSet());
        Map<Arc, Double> shares = new HashMap<>();
        for (boolean forwards : List.of(true, false)) {
            List<Step> steps = new ArrayList<>();
            rises.forEach((arc, rise) -> steps.add(
                    (rise > 0) == forwards
                            ? new Step(arc, arc.from(), arc.to(), Math.abs(rise))
                            : new Step(arc, arc.to(), arc.from(), Math.abs(rise))));
            spread(link, failed, steps).forEach((arc, share) -> shares.merge(arc, share / 2, Double::sum));
        }
        return shares;
    }

    private static Map<Arc, Double> spread(Link link, Set<Arc> failed, List<Step> steps) {
        Map<String, List<Step>> arriving = steps.stream().collect(Collectors.groupingBy(Step::end));
        Map<Arc, Double> shares = new HashMap<>();
        link.arcs().forEach(arc -> shares.put(arc, 1.0));
        boolean moved = true;
        for (int sweep = 0; moved && sweep < MOST_SWEEPS; sweep++) {
            moved = false;
            for (Step step : steps) {
                double share = mix(step, arriving.getOrDefault(step.start(), List.of()), shares);
                if (share > 0 && !failed.contains(step.arc())) {
                    Double former = shares.put(step.arc(), share);
                    moved |= former == null || share - former > SETTLED;
                }
            }
        }
        return shares;
    }

    private static double mix(Step step, List<Step> feeders, Map<Arc, Double> shares) {
        double all = 0;
        double own = 0;
        for (Step feeder : feeders) {
            double size = feeder.size() * (feeder.start().equals(step.end()) ? U_TURN : 1);
            all += size;
            own += size * shares.getOrDefault(feeder.arc(), 0.0);
        }
        return own > 0 ? own / all : 0;
    }
}
