package org.fovea.simulator.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SortedSet;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.knowledge.Position;

/** Routers, numbered from 0, and the two-way links between them. */
final class Network {
    static final int UNREACHED = -1;

    private final List<String> ids;
    private final List<SortedSet<Integer>> neighbours = new ArrayList<>();
    private final Map<Integer, Position> positions = new HashMap<>();
    private final Map<List<Integer>, Double> lengths = new HashMap<>();

    Network(List<String> ids) {
        this.ids = List.copyOf(ids);
        ids.forEach(id -> neighbours.add(new TreeSet<>()));
    }

    /** A random tree, with shortcuts that give it loops. */
    static Network generate(int routers, SplittableRandom random) {
        Network network = new Network(
                IntStream.rangeClosed(1, routers).mapToObj(String::valueOf).toList());
        for (int router = 1; router < routers; router++) {
            network.link(router, router / 3 + random.nextInt(router - router / 3));
        }
        for (int shortcut = 0; shortcut < routers / 6; shortcut++) {
            network.link(random.nextInt(routers / 2), random.nextInt(routers / 2));
        }
        return network;
    }

    /** Parallel links count as one. */
    void link(int a, int b) {
        if (a != b) {
            neighbours.get(a).add(b);
            neighbours.get(b).add(a);
        }
    }

    void place(int router, Position position) {
        positions.put(router, position);
    }

    Optional<Position> position(int router) {
        return Optional.ofNullable(positions.get(router));
    }

    /** Of parallel links, the shortest counts. */
    void measure(int a, int b, double kilometres) {
        lengths.merge(List.of(Math.min(a, b), Math.max(a, b)), kilometres, Math::min);
    }

    /** Kilometres; 1 where the map does not say. */
    double length(int a, int b) {
        return lengths.getOrDefault(List.of(Math.min(a, b), Math.max(a, b)), 1.0);
    }

    int size() {
        return ids.size();
    }

    SortedSet<Integer> neighbours(int router) {
        return neighbours.get(router);
    }

    /** The third of the linked routers that have the fewest links, or more if that many are asked for. */
    SortedSet<Integer> edgeRouters(int atLeast) {
        List<Integer> linked = linkedRouters();
        return linked.stream()
                .sorted(Comparator.comparingInt(router -> neighbours(router).size()))
                .limit(Math.min(linked.size() - 1, Math.max(atLeast, linked.size() / 3)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    List<Integer> linkedRouters() {
        return IntStream.range(0, size())
                .filter(router -> !neighbours(router).isEmpty())
                .boxed()
                .toList();
    }

    /** For each router, its next hop on a shortest way to the target. */
    int[] nextHops(int target) {
        int[] next = new int[size()];
        Arrays.fill(next, UNREACHED);
        next[target] = target;
        Queue<Integer> open = new ArrayDeque<>(List.of(target));
        while (!open.isEmpty()) {
            int router = open.remove();
            for (int neighbour : neighbours(router)) {
                if (next[neighbour] == UNREACHED) {
                    next[neighbour] = router;
                    open.add(neighbour);
                }
            }
        }
        return next;
    }

    String routerName(int router) {
        return "net:node_" + ids.get(router);
    }

    String interfaceName(int router, int facing) {
        return "net:interface_" + ids.get(router) + "_" + ids.get(facing);
    }

    String linkName(int a, int b) {
        return "net:link_" + ids.get(Math.min(a, b)) + "_" + ids.get(Math.max(a, b));
    }
}
