package org.fovea.simulator.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

/** Routes by the lengths of the links. */
final class Geography {
    private record Step(double distance, int router, int next) {}

    private Geography() {}

    /** For each router, its next hop on the way of fewest kilometres to the target. */
    static int[] nextHops(Network network, int target) {
        int[] next = new int[network.size()];
        Arrays.fill(next, Network.UNREACHED);
        PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::distance)
                .thenComparingInt(Step::router)
                .thenComparingInt(Step::next));
        open.add(new Step(0, target, target));
        while (!open.isEmpty()) {
            Step step = open.remove();
            if (next[step.router()] == Network.UNREACHED) {
                next[step.router()] = step.next();
                for (int neighbour : network.neighbours(step.router())) {
                    double distance = step.distance() + network.length(step.router(), neighbour);
                    open.add(new Step(distance, neighbour, step.router()));
                }
            }
        }
        return next;
    }
}
