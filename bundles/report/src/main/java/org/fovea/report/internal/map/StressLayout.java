package org.fovea.report.internal.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Places connected points so that their distances match their hops, by stochastic gradient descent on the stress. In a
 * large graph, distances count only to neighbours and to a few pivots. The same graph always gives the same places.
 */
final class StressLayout {
    /** About the most pairs of a point and a pivot, in the whole graph. */
    private static final int PAIRS = 250_000;

    private static final int LEAST_PIVOTS = 12;
    private static final int MOST_TRIES = 6;
    private static final int ROUNDS = 30;
    private static final double LAST_RATE = 0.05;

    private final List<Entity> points;
    private final Neighbours neighbours;
    private final double[] x;
    private final double[] y;
    private final int[] hops;
    private final Random random = new Random(1);

    /** A point that the others keep their distance to, with those distances in the order of the members. */
    @SuppressWarnings("ArrayRecordComponent") // Pivots are never compared.
    private record Pivot(int point, int[] hops) {}

    StressLayout(List<Entity> points, Neighbours neighbours) {
        this.points = points;
        this.neighbours = neighbours;
        this.x = new double[points.size()];
        this.y = new double[points.size()];
        this.hops = new int[points.size()];
    }

    /** Places one connected part, with its longer axis level. */
    void place(int[] members) {
        if (members.length == 1) {
            points.get(members[0]).x = 0;
            points.get(members[0]).y = 0;
            return;
        }
        List<Pivot> pivots = pivots(members, Math.max(LEAST_PIVOTS, PAIRS / points.size()));
        // A small graph can afford several tries, of which one is likely to be untangled.
        int tries = Math.max(1, Math.min(MOST_TRIES, PAIRS / 10 / points.size() / pivots.size()));
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < tries; i++) {
            descend(members, pivots);
            double stress = stress(members, pivots);
            if (stress < least) {
                least = stress;
                // Leaves of one point are alike to every pivot, so they are scattered.
                keep(members, pivots.size() < members.length ? 0.4 : 0);
            }
        }
    }

    /** Each is as far as can be from those before. */
    private List<Pivot> pivots(int[] members, int most) {
        List<Pivot> pivots = new ArrayList<>();
        int[] queue = new int[members.length];
        int[] nearest = new int[members.length];
        Arrays.fill(nearest, Integer.MAX_VALUE);
        int next = 0;
        while (pivots.size() < Math.min(most, members.length)) {
            Arrays.stream(members).forEach(member -> hops[member] = -1);
            queue[0] = members[next];
            neighbours.walk(queue, 1, hops);
            Pivot pivot = new Pivot(
                    members[next],
                    Arrays.stream(members).map(member -> hops[member]).toArray());
            pivots.add(pivot);
            Arrays.setAll(nearest, i -> Math.min(nearest[i], pivot.hops()[i]));
            for (int i = 0; i < members.length; i++) {
                next = nearest[i] > nearest[next] ? i : next;
            }
        }
        return pivots;
    }

    private void descend(int[] members, List<Pivot> pivots) {
        double widest = Arrays.stream(pivots.get(1).hops()).max().orElse(1);
        boolean all = pivots.size() == members.length;
        // Each pivot speaks for its share of the points.
        double share = Math.sqrt((double) members.length / pivots.size());
        for (int member : members) {
            x[member] = random.nextDouble();
            y[member] = random.nextDouble();
        }
        List<Pivot> order = new ArrayList<>(pivots);
        for (int round = 0; round < ROUNDS; round++) {
            double rate = widest * widest * StrictMath.pow(LAST_RATE / widest / widest, round / (ROUNDS - 1.0));
            Collections.shuffle(order, random);
            for (Pivot pivot : order) {
                int first = random.nextInt(members.length);
                for (int i = 0; i < members.length; i++) {
                    int member = first + i < members.length ? first + i : first + i - members.length;
                    double wanted = pivot.hops()[member];
                    pull(members[member], pivot.point(), wanted, rate * share / (wanted * wanted), all);
                }
            }
            for (int member : all ? new int[0] : members) {
                for (int other : neighbours.of(member)) {
                    pull(member, other, 1, rate, true);
                }
            }
        }
    }

    private void pull(int point, int other, double wanted, double strength, boolean both) {
        double east = x[point] - x[other];
        double north = y[point] - y[other];
        double distance = Math.sqrt(east * east + north * north);
        if (distance > 0) {
            double move = Math.min(1, strength) * (distance - wanted) / distance / 2;
            x[point] -= move * east;
            y[point] -= move * north;
            if (both) {
                x[other] += move * east;
                y[other] += move * north;
            }
        }
    }

    private double stress(int[] members, List<Pivot> pivots) {
        double sum = 0;
        for (Pivot pivot : pivots) {
            for (int i = 0; i < members.length; i++) {
                double east = x[members[i]] - x[pivot.point()];
                double north = y[members[i]] - y[pivot.point()];
                double error = Math.sqrt(east * east + north * north) / Math.max(1, pivot.hops()[i]) - 1;
                sum += error * error;
            }
        }
        return sum;
    }

    private void keep(int[] members, double scatter) {
        double meanX = Arrays.stream(members)
                .mapToDouble(member -> x[member])
                .average()
                .orElse(0);
        double meanY = Arrays.stream(members)
                .mapToDouble(member -> y[member])
                .average()
                .orElse(0);
        double excess = 0;
        double covariance = 0;
        for (int member : members) {
            excess += (x[member] - meanX) * (x[member] - meanX) - (y[member] - meanY) * (y[member] - meanY);
            covariance += (x[member] - meanX) * (y[member] - meanY);
        }
        double angle = StrictMath.atan2(2 * covariance, excess) / 2;
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        for (int member : members) {
            points.get(member).x = x[member] * cos + y[member] * sin + scatter * random.nextDouble();
            points.get(member).y = y[member] * cos - x[member] * sin + scatter * random.nextDouble();
        }
    }
}
