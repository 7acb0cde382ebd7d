package org.fovea.telco.internal.dos;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Explains the rises on some arcs by few flows. A beam search takes the flows of one entry after the other off the arcs, each with the
 * amount and course of its narrowest arc, and keeps the explanation that costs least. So where attacks share links, an
 * origin goes to the victim whose traffic it resembles, and failing a difference, to the one that it has a route to.
 */
final class Decomposition {
    private static final int BEAM = 16;

    /** Costs are on the scale of a log-likelihood. A flow must explain more than noise does. */
    private static final double FLOW_COST = 2;

    private static final double DETOUR_COST = 4;

    /** An explanation that costs only this much more than the best may be the true one. */
    private static final double DOUBT = 8;

    /** The share by which two counters of the same traffic may differ. */
    private static final double COUNTING_ERROR = 0.01;

    private final List<List<Arc>> paths;
    private final List<int[]> pathArcs;
    private final double[] pathCosts;
    private final double[] errors;
    private final boolean oneDestination;
    private final Explanation nothing;

    private record Explanation(List<Flow> flows, BitSet used, List<Rise> rest, double cost) {}

    private Decomposition(Map<Arc, Rise> rises, Distances distances) {
        List<Arc> arcs = List.copyOf(rises.keySet());
        paths = Paths.through(arcs);
        pathArcs = paths.stream()
                .map(path -> path.stream().mapToInt(arcs::indexOf).toArray())
                .toList();
        oneDestination = arcs.stream().filter(Arc::leaves).count() == 1;
        pathCosts = paths.stream()
                .mapToDouble(path -> FLOW_COST + (!oneDestination && distances.isDetour(path) ? DETOUR_COST : 0))
                .toArray();
        errors = rises.values().stream()
                .mapToDouble(rise -> rise.noise() + COUNTING_ERROR * rise.amount())
                .toArray();
        nothing = new Explanation(List.of(), new BitSet(), List.copyOf(rises.values()), 0);
    }

    /** The best explanation, and after it those as simple and nearly as good. All amounts must be above zero. */
    static List<List<Flow>> of(Map<Arc, Rise> rises, Distances distances) {
        List<Arc> entries = rises.entrySet().stream()
                .filter(arc -> arc.getKey().enters())
                .sorted(Comparator.comparingDouble(arc -> arc.getValue().amount()))
                .map(Map.Entry::getKey)
                .toList();
        return new Decomposition(rises, distances).search(entries);
    }

    /** An entry that feeds two victims can be shared out only after the others, so each is tried as the last. */
    private List<List<Flow>> search(List<Arc> entries) {
        List<Explanation> found = new ArrayList<>(explain(entries));
        for (int last = 0; !oneDestination && last < entries.size() - 1; last++) {
            List<Arc> order = new ArrayList<>(entries);
            order.add(order.remove(last));
            found.addAll(explain(order));
        }
        List<Explanation> best = cheapest(found.stream());
        return best.stream()
                .filter(explanation -> explanation.cost() <= best.get(0).cost() + DOUBT)
                .filter(explanation ->
                        explanation.flows().size() <= best.get(0).flows().size())
                .limit(oneDestination ? 1 : BEAM)
                .map(Explanation::flows)
                .toList();
    }

    private List<Explanation> explain(List<Arc> entries) {
        List<Explanation> beam = List.of(nothing);
        for (Arc entry : entries) {
            int[] own = IntStream.range(0, paths.size())
                    .filter(path -> paths.get(path).get(0).equals(entry))
                    .toArray();
            List<Explanation> all = new ArrayList<>(beam);
            while (!beam.isEmpty()) {
                beam = cheapest(beam.stream()
                        .flatMap(from -> Arrays.stream(own).mapToObj(path -> extend(from, path)))
                        .flatMap(Optional::stream));
                all.addAll(beam);
            }
            beam = cheapest(all.stream());
        }
        return beam;
    }

    private static List<Explanation> cheapest(Stream<Explanation> explanations) {
        Set<BitSet> seen = new HashSet<>();
        return explanations
                .sorted(Comparator.comparingDouble(Explanation::cost))
                .filter(explanation -> seen.add(explanation.used()))
                .limit(BEAM)
                .toList();
    }

    /** Empty unless one more flow along this path makes the explanation better. */
    private Optional<Explanation> extend(Explanation from, int path) {
        int narrowest = pathArcs.get(path)[0];
        for (int arc : pathArcs.get(path)) {
            narrowest = room(from, arc) < room(from, narrowest) ? arc : narrowest;
        }
        Rise rise = from.rest().get(narrowest);
        if (from.used().get(path) || rise.amount() <= errors[narrowest]) {
            return Optional.empty();
        }
        List<Rise> rest = new ArrayList<>(from.rest());
        double cost = from.cost() + pathCosts[path] + rise.roughness(errors[pathArcs.get(path)[0]]);
        for (int arc : pathArcs.get(path)) {
            rest.set(arc, rest.get(arc).minus(rise));
            cost += rest.get(arc).misfit(errors[arc]) - from.rest().get(arc).misfit(errors[arc]);
        }
        if (cost >= from.cost()) {
            return Optional.empty();
        }
        List<Flow> flows = new ArrayList<>(from.flows());
        flows.add(new Flow(paths.get(path), rise));
        BitSet used = (BitSet) from.used().clone();
        used.set(path);
        return Optional.of(new Explanation(flows, used, rest, cost));
    }

    /** The most that an arc may still carry. */
    private double room(Explanation explanation, int arc) {
        return explanation.rest().get(arc).amount() + errors[arc];
    }
}
