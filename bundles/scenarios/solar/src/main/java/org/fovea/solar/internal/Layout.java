package org.fovea.solar.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which panels touch. Two do if no third lies between them, which needs no radius and so suits any spacing. Panels are
 * known by their indices.
 */
final class Layout {
    private static final int CANDIDATES = 24;

    /** A panel is between two others if it sees them over 100 degrees apart. So a grid's diagonals touch. */
    private static final double BETWEEN = -0.17;

    private final List<Vector> places;
    private final Nearest nearest;
    private final List<List<Integer>> neighbours;
    private final double spacing;

    Layout(List<Vector> places) {
        this.places = places;
        nearest = new Nearest(places);
        neighbours = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(places.size())
                .toList();
        double[] farthest = new double[places.size()];
        Arrays.setAll(farthest, this::link);
        spacing = Numbers.median(farthest);
    }

    Vector place(int panel) {
        return places.get(panel);
    }

    int[] nearest(Vector point, int count) {
        return nearest.to(point, count);
    }

    List<Integer> neighbours(int panel) {
        return neighbours.get(panel);
    }

    /** The usual metres from a panel to the farthest one that it touches. */
    double spacing() {
        return spacing;
    }

    /** The panels and those that touch them. */
    BitSet widened(BitSet panels) {
        BitSet widened = (BitSet) panels.clone();
        panels.stream().forEach(panel -> neighbours(panel).forEach(widened::set));
        return widened;
    }

    /** The chains of touching panels among these, in the order of their first members. */
    List<BitSet> clusters(BitSet panels) {
        List<BitSet> clusters = new ArrayList<>();
        BitSet left = (BitSet) panels.clone();
        while (!left.isEmpty()) {
            BitSet cluster = new BitSet();
            BitSet edge = new BitSet();
            edge.set(left.nextSetBit(0));
            while (!edge.isEmpty()) {
                cluster.or(edge);
                left.andNot(edge);
                edge = widened(edge);
                edge.and(left);
            }
            clusters.add(cluster);
        }
        return clusters;
    }

    /** Links a panel to its neighbours, and gives the metres to the farthest. */
    private double link(int panel) {
        int[] near = nearest(place(panel), CANDIDATES + 1);
        double farthest = 0;
        for (int rank = 0; rank < near.length; rank++) {
            int other = near[rank];
            if (other != panel && !anyBetween(panel, other, near, rank)) {
                farthest = place(other).minus(place(panel)).length();
                if (!neighbours(panel).contains(other)) {
                    neighbours(panel).add(other);
                    neighbours(other).add(panel);
                }
            }
        }
        return farthest;
    }

    private boolean anyBetween(int one, int other, int[] near, int count) {
        for (int rank = 0; rank < count; rank++) {
            Vector toOne = place(one).minus(place(near[rank]));
            Vector toOther = place(other).minus(place(near[rank]));
            double dot = toOne.dot(toOther);
            if (dot < 0 && dot < BETWEEN * Math.sqrt(toOne.squared() * toOther.squared())) {
                return true;
            }
        }
        return false;
    }
}
