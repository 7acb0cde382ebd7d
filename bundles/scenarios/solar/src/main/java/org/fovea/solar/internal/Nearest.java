package org.fovea.solar.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A k-d tree that finds the places nearest to any point, however unevenly they lie. */
final class Nearest {
    private final List<Vector> places;
    private final Integer[] tree;

    Nearest(List<Vector> places) {
        this.places = places;
        tree = IntStream.range(0, places.size()).boxed().toArray(Integer[]::new);
        split(0, tree.length, true);
    }

    /** The indices of that many places, or of all, nearest first. */
    int[] to(Vector point, int count) {
        Search search = new Search(point, Math.min(count, tree.length));
        search.visit(0, tree.length, true);
        return search.found;
    }

    private void split(int from, int to, boolean byEast) {
        if (to - from > 1) {
            Arrays.sort(tree, from, to, Comparator.comparingDouble(index -> axis(places.get(index), byEast)));
            int middle = (from + to) >>> 1;
            split(from, middle, !byEast);
            split(middle + 1, to, !byEast);
        }
    }

    private static double axis(Vector place, boolean byEast) {
        return byEast ? place.east() : place.north();
    }

    private final class Search {
        private final Vector point;
        private final int[] found;
        private final double[] squares;

        Search(Vector point, int count) {
            this.point = point;
            found = new int[count];
            squares = new double[count];
            Arrays.fill(squares, Double.POSITIVE_INFINITY);
        }

        void visit(int from, int to, boolean byEast) {
            if (from == to) {
                return;
            }
            int middle = (from + to) >>> 1;
            Vector place = places.get(tree[middle]);
            double beyond = axis(point, byEast) - axis(place, byEast);
            visit(beyond < 0 ? from : middle + 1, beyond < 0 ? middle : to, !byEast);
            if (beyond * beyond < squares[squares.length - 1]) {
                offer(tree[middle], point.minus(place).squared());
                visit(beyond < 0 ? middle + 1 : from, beyond < 0 ? to : middle, !byEast);
            }
        }

        private void offer(int index, double square) {
            int rank = found.length - 1;
            if (square >= squares[rank]) {
                return;
            }
            for (; rank > 0 && squares[rank - 1] > square; rank--) {
                found[rank] = found[rank - 1];
                squares[rank] = squares[rank - 1];
            }
            found[rank] = index;
            squares[rank] = square;
        }
    }
}
