package org.fovea.learning.internal.recommend;

import java.util.ArrayList;
import java.util.List;

/**
 * For each pair of items, the sum of the differences of their ratings and the number of users who rated both. Both are
 * whole numbers within one long, so taking a rating back leaves no trace, and the order of ratings changes nothing.
 */
final class Deviations {
    /** Ratings count in these parts of a point. */
    static final double UNITS = 10_000;

    private static final int COUNT_BITS = 22;
    private static final long COUNT_MASK = (1L << COUNT_BITS) - 1;

    /** An item's row has a cell for each earlier item. */
    private final List<long[]> rows = new ArrayList<>();

    void addItem() {
        rows.add(new long[rows.size()]);
    }

    /** Counts one user's difference in, with a weight of 1, or out, with -1. */
    void add(int item, int other, long difference, int weight) {
        if (item > other) {
            rows.get(item)[other] += weight * ((difference << COUNT_BITS) + 1);
        } else {
            rows.get(other)[item] += weight * ((-difference << COUNT_BITS) + 1);
        }
    }

    /** By how many points an item is rated above another, on average; NaN if nobody has rated both. */
    double of(int item, int other) {
        if (item == other) {
            return Double.NaN;
        }
        long cell = item > other ? rows.get(item)[other] : rows.get(other)[item];
        long count = cell & COUNT_MASK;
        long sum = cell >> COUNT_BITS;
        return count == 0 ? Double.NaN : (double) (item > other ? sum : -sum) / (UNITS * (double) count);
    }
}
