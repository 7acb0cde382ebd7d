package org.fovea.telco.internal.dos;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** The least weight with which routers can reach each other. */
final class Distances {
    /** On a larger map, only this many routers around a target have a known distance. */
    private static final int MOST_ROUTERS = 2000;

    private static final double ROUNDING = 1e-9;

    private final Network network;
    private final Map<String, Map<String, Double>> byTarget = new HashMap<>();

    Distances(Network network) {
        this.network = network;
    }

    /** Whether a lighter way is known between the ends of a path that enters and leaves the network. */
    boolean isDetour(List<Arc> path) {
        double weight = path.stream()
                .filter(arc -> !arc.enters() && !arc.leaves())
                .mapToDouble(network::weight)
                .sum();
        Map<String, Double> distances =
                byTarget.computeIfAbsent(path.get(path.size() - 1).from(), this::search);
        return weight > distances.getOrDefault(path.get(0).to(), weight) * (1 + ROUNDING);
    }

    private Map<String, Double> search(String target) {
        Map<String, Double> settled = new HashMap<>();
        PriorityQueue<Map.Entry<String, Double>> open = new PriorityQueue<>(Map.Entry.comparingByValue());
        open.add(Map.entry(target, 0.0));
        while (!open.isEmpty() && settled.size() < MOST_ROUTERS) {
            Map.Entry<String, Double> nearest = open.remove();
            if (settled.putIfAbsent(nearest.getKey(), nearest.getValue()) == null) {
                network.arcsAt(nearest.getKey()).stream()
                        .filter(arc -> !arc.enters() && arc.to().equals(nearest.getKey()))
                        .forEach(arc -> open.add(Map.entry(arc.from(), nearest.getValue() + network.weight(arc))));
            }
        }
        return settled;
    }
}
