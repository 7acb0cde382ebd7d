package org.fovea.learning.internal.recommend;

import java.util.ArrayList;
import java.util.Arrays;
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
        return item > other ? mean(rows.get(item)[other]) : 0 - mean(rows.get(other)[item]);
    }

    /**
     * For each item, the mean of its deviation from each of some others, plus that other's offset; NaN if it has none.
     * It keeps to one row at a time, since all rows do not fit into a cache.
     */
    double[] means(int[] others, double[] offsets) {
        double[] sums = new double[rows.size()];
        int[] counts = new int[rows.size()];
        for (int item = 0; item < sums.length; item++) {
            long[] row = rows.get(item);
            for (int i = 0; i < others.length; i++) {
                if (others[i] < item && row[others[i]] != 0) {
                    sums[item] += offsets[i] + mean(row[others[i]]);
                    counts[item]++;
                }
            }
        }
        for (int i = 0; i < others.length; i++) {
            long[] row = rows.get(others[i]);
            for (int item = 0; item < row.length; item++) {
                if (row[item] != 0) {
                    sums[item] += offsets[i] - mean(row[item]);
                    counts[item]++;
                }
            }
        }
        Arrays.setAll(sums, item -> sums[item] / counts[item]);
        return sums;
    }

    private static double mean(long cell) {
        return (double) (cell >> COUNT_BITS) / (UNITS * (double) (cell & COUNT_MASK));
    }
}
