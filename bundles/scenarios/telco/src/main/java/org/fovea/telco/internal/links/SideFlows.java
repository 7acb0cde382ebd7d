package org.fovea.telco.internal.links;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Takes out of the arcs' changes the flows that began or ended for reasons of their own. Rerouting leaves each router
 * as balanced as it was, whereas such a flow shows as a surplus at one router and a lack at another.
 */
final class SideFlows {
    /** A flow may split over several paths, so it is taken out in parts. */
    private static final int PARTS = 4;

    /** What a hop costs where the flow fits perfectly; where it does not fit at all, it costs 2 more. */
    private static final double HOP = 0.3;

    /** The gain is by how many times the flow it lessens the changes along it. */
    private record Way(
            String router,
            double cost,
            double gain,
            @Nullable Arc arc,
            @Nullable Way previous) {
        List<Arc> arcs() {
            List<Arc> arcs = new ArrayList<>();
            for (Way way = this; way != null && way.arc != null; way = way.previous) {
                arcs.add(way.arc);
            }
            return arcs;
        }
    }

    private final Map<Arc, Double> rises = new LinkedHashMap<>();
    private final Map<String, List<Arc>> leaving = new HashMap<>();
    private final Map<String, Double> surplus = new TreeMap<>();
    private final Map<String, Double> variance = new HashMap<>();

    private SideFlows(Zone zone, List<Link> failures) {
        for (Link link : zone.links()) {
            for (Arc arc : link.arcs()) {
                rises.put(arc, arc.rise());
                surplus.merge(arc.from(), arc.rise(), Double::sum);
                surplus.merge(arc.to(), -arc.rise(), Double::sum);
                link.routers().forEach(router -> variance.merge(router, arc.noise() * arc.noise(), Double::sum));
                if (!failures.contains(link) && !arc.changes().isEmpty()) {
                    leaving.computeIfAbsent(arc.from(), unused -> new ArrayList<>())
                            .add(arc);
                }
            }
        }
        surplus.keySet().removeIf(router -> !zone.isBalanceKnown(router));
    }

    /** Each arc's rise without those flows. */
    static Map<Arc, Double> remove(Zone zone, List<Link> failures) {
        SideFlows flows = new SideFlows(zone, failures);
        List<String> routers = flows.surplus.keySet().stream()
                .sorted(Comparator.comparingDouble(router -> -Math.abs(flows.clearSurplus(router))))
                .toList();
        routers.forEach(flows::removeNewFlow);
        routers.forEach(flows::removeEndedFlow);
        return flows.rises;
    }

    /** A failure creates no traffic. */
    private void removeNewFlow(String source) {
        if (clearSurplus(source) > 0) {
            Set<String> sinks = surplus.keySet().stream()
                    .filter(router -> clearSurplus(router) < 0)
                    .collect(Collectors.toSet());
            removeFlow(source, sinks);
        }
    }

    /** A failure can end traffic all over the network, so only a lone flow between two routers is taken for another's. */
    private void removeEndedFlow(String source) {
        double flow = clearSurplus(source);
        List<String> others = surplus.keySet().stream()
                .filter(router -> !router.equals(source) && Math.abs(clearSurplus(router)) > Math.abs(flow) / 2)
                .toList();
        if (flow < 0
                && others.size() == 1
                && Math.abs(surplusAt(others.get(0)) + flow) < margin(source) + margin(others.get(0))) {
            removeFlow(source, Set.copyOf(others));
        }
    }

    private void removeFlow(String source, Set<String> sinks) {
        double part = surplusAt(source) / PARTS;
        for (int i = 0; i < PARTS; i++) {
            waysFrom(source, part).stream()
                    .filter(way -> sinks.contains(way.router()) && surplusAt(way.router()) / part < -0.5)
                    .filter(way -> way.gain() > 0.5)
                    .min(Comparator.comparingDouble(way -> surplusAt(way.router()) / part))
                    .ifPresent(way -> take(source, way, part));
        }
    }

    /** To each router, the way on which the flow accounts for most of the changes. */
    private Collection<Way> waysFrom(String source, double flow) {
        Map<String, Way> best = new LinkedHashMap<>();
        Queue<Way> open = new PriorityQueue<>(Comparator.comparingDouble(Way::cost));
        open.add(new Way(source, 0, 0, null, null));
        while (!open.isEmpty()) {
            Way way = open.remove();
            if (best.putIfAbsent(way.router(), way) == null) {
                for (Arc arc : leaving.getOrDefault(way.router(), List.of())) {
                    double gain = (Math.abs(riseOf(arc)) - Math.abs(riseOf(arc) - flow)) / Math.abs(flow);
                    open.add(new Way(arc.to(), way.cost() + HOP + 1 - gain, way.gain() + gain, arc, way));
                }
            }
        }
        return best.values();
    }

    private void take(String source, Way way, double flow) {
        way.arcs().forEach(arc -> rises.merge(arc, -flow, Double::sum));
        surplus.merge(source, -flow, Double::sum);
        surplus.merge(way.router(), flow, Double::sum);
    }

    private double riseOf(Arc arc) {
        return rises.getOrDefault(arc, 0.0);
    }

    private double surplusAt(String router) {
        return surplus.getOrDefault(router, 0.0);
    }

    /** 0 if it may be noise. */
    private double clearSurplus(String router) {
        return Math.abs(surplusAt(router)) > margin(router) ? surplusAt(router) : 0;
    }

    private double margin(String router) {
        return Change.CLEAR * Math.sqrt(variance.getOrDefault(router, 0.0));
    }
}
