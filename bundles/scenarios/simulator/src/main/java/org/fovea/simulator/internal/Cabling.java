package org.fovea.simulator.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The cables of a network, several of which may join the same two routers, and the load that routing puts on them. */
final class Cabling {
    private static final int MOST_COST = 10;
    private static final int MOST_KILOMETRES = 100_000;

    /**
     * Cable n has the ports 2n, at its first router, and 2n + 1. A port's number also stands for what it sends.
     *
     * @param copy 1, or its number among the cables between these routers
     */
    private record Cable(int first, int second, int cost, int copy) {}

    /** What a link costs in routing. */
    enum Metric {
        HOPS,
        LENGTH,
        RANDOM
    }

    private record Reached(int router, int distance) {}

    /** Packets per second from one router to another. */
    interface Demand {
        double between(int source, int target);
    }

    private final Network network;
    private final List<Cable> cables = new ArrayList<>();
    private final List<List<Integer>> portsByRouter = new ArrayList<>();

    Cabling(Network network, Metric metric, SplittableRandom random) {
        this.network = network;
        IntStream.range(0, network.size()).forEach(router -> portsByRouter.add(new ArrayList<>()));
        for (int router = 0; router < network.size(); router++) {
            for (int neighbour : network.neighbours(router).tailSet(router)) {
                int cost = switch (metric) {
                    case HOPS -> 1;
                    case LENGTH ->
                        (int) Math.max(1, Math.min(MOST_KILOMETRES, Math.rint(network.length(router, neighbour))));
                    case RANDOM -> 1 + random.nextInt(MOST_COST);
                };
                add(new Cable(router, neighbour, cost, 1));
            }
        }
    }

    /** Lays a second cable beside a first, and gives its number. */
    int duplicate(int number) {
        Cable cable = cables.get(number);
        int copy = 1
                + (int) portsOf(cable.first()).stream()
                        .filter(port -> routerOf(port ^ 1) == cable.second())
                        .count();
        add(new Cable(cable.first(), cable.second(), cable.cost(), copy));
        return cables.size() - 1;
    }

    Network network() {
        return network;
    }

    int cables() {
        return cables.size();
    }

    int ports() {
        return 2 * cables.size();
    }

    List<Integer> portsOf(int router) {
        return portsByRouter.get(router);
    }

    int routerOf(int port) {
        return port % 2 == 0
                ? cables.get(port / 2).first()
                : cables.get(port / 2).second();
    }

    String portName(int port) {
        return network.interfaceName(routerOf(port), routerOf(port ^ 1)) + suffix(port / 2);
    }

    String linkName(int cable) {
        return network.linkName(routerOf(2 * cable), routerOf(2 * cable + 1)) + suffix(cable);
    }

    /** What each port sends, if every router splits its traffic evenly over the cables that lie on a shortest way. */
    double[] loads(Demand demand, Set<Integer> down) {
        double[] loads = new double[ports()];
        for (int target = 0; target < network.size(); target++) {
            int[] distances = new int[network.size()];
            List<Integer> nearestFirst = reach(target, down, distances);
            double[] passing = new double[network.size()];
            for (int i = nearestFirst.size() - 1; i > 0; i--) {
                int router = nearestFirst.get(i);
                List<Integer> next = portsOf(router).stream()
                        .filter(port -> !down.contains(port / 2)
                                && distances[router] == cables.get(port / 2).cost() + distances[routerOf(port ^ 1)])
                        .toList();
                double part = (passing[router] + demand.between(router, target)) / next.size();
                for (int port : next) {
                    loads[port] += part;
                    passing[routerOf(port ^ 1)] += part;
                }
            }
        }
        return loads;
    }

    private List<Integer> reach(int target, Set<Integer> down, int[] distances) {
        Arrays.fill(distances, Network.UNREACHED);
        List<Integer> nearestFirst = new ArrayList<>();
        Queue<Reached> open = new PriorityQueue<>(Comparator.comparingInt(Reached::distance));
        open.add(new Reached(target, 0));
        while (!open.isEmpty()) {
            Reached next = open.remove();
            if (distances[next.router()] == Network.UNREACHED) {
                distances[next.router()] = next.distance();
                nearestFirst.add(next.router());
                for (int port : portsOf(next.router())) {
                    if (!down.contains(port / 2)) {
                        open.add(new Reached(
                                routerOf(port ^ 1),
                                next.distance() + cables.get(port / 2).cost()));
                    }
                }
            }
        }
        return nearestFirst;
    }

    private void add(Cable cable) {
        portsOf(cable.first()).add(ports());
        portsOf(cable.second()).add(ports() + 1);
        cables.add(cable);
    }

    private String suffix(int cable) {
        return cables.get(cable).copy() == 1 ? "" : "_" + cables.get(cable).copy();
    }
}
