package org.fovea.simulator.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.SplittableRandom;

/**
 * A flood during {@code [start, end)}.
 *
 * @param rate the packets that each path adds to a reading
 * @param paths the routers from each entry point to the victim
 */
record Attack(int victim, long start, long end, int rate, List<List<Integer>> paths) {
    /** What the attacks of one simulation have in common. */
    record Plan(int attacks, long length, int entryPoints, int rate) {
        /** The victims are inner routers, and all different as far as there are enough. */
        List<Attack> against(Network network, Timeline timeline, SplittableRandom random) {
            SortedSet<Integer> edges = network.edgeRouters(entryPoints);
            List<Integer> inner = network.linkedRouters().stream()
                    .filter(router -> !edges.contains(router))
                    .toList();
            Deque<Integer> victims = new ArrayDeque<>(Readings.pick(random, inner, inner.size()));
            List<Attack> plan = new ArrayList<>();
            while (plan.size() < attacks) {
                if (victims.isEmpty()) {
                    throw Check.refusal(
                            "--entry-points", "no router can be reached from " + entryPoints + " edge routers");
                }
                int victim = victims.remove();
                int[] next = network.nextHops(victim);
                List<Integer> entries = edges.stream()
                        .filter(edge -> next[edge] != Network.UNREACHED)
                        .toList();
                if (entries.size() >= entryPoints) {
                    long start = timeline.at((plan.size() + 1.0) / (attacks + 1));
                    List<List<Integer>> paths = Readings.pick(random, entries, entryPoints).stream()
                            .sorted()
                            .map(entry -> path(entry, next))
                            .toList();
                    plan.add(new Attack(victim, start, Math.min(start + length, timeline.end()), rate, paths));
                    victims.add(victim);
                }
            }
            return plan;
        }

        private static List<Integer> path(int entry, int[] next) {
            List<Integer> path = new ArrayList<>(List.of(entry));
            for (int router = entry; next[router] != router; router = next[router]) {
                path.add(next[router]);
            }
            return path;
        }
    }

    /** The flood's packets per reading, by the interface that receives them. */
    Map<String, Long> load(Network network) {
        Map<String, Long> load = new LinkedHashMap<>();
        for (List<Integer> path : paths) {
            for (int hop = path.size() - 1; hop > 0; hop--) {
                load.merge(network.interfaceName(path.get(hop), path.get(hop - 1)), (long) rate, Long::sum);
            }
        }
        return load;
    }
}
