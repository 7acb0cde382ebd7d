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
        long cell = item == other ? 0 : rows.get(Math.max(item, other))[Math.min(item, other)];
        if (cell == 0) {
            return Double.NaN;
        }
        return item > other ? mean(cell) : 0 - mean(cell);
    }

    /** Answers some questions in one pass over the rows, which do not fit into a cache. */
    void answer(List<Means> questions) {
        for (int item = 0; item < rows.size(); item++) {
            for (Means question : questions) {
                question.take(item, rows.get(item));
            }
        }
    }

    /** 0 for a pair that nobody has rated. Like {@link #present}, it has no branch, which could not be predicted. */
    private static double mean(long cell) {
        return (double) (cell >> COUNT_BITS) / (UNITS * Math.max(1, (int) (cell & COUNT_MASK)));
    }

    private static int present(long cell) {
        return -(int) (cell & COUNT_MASK) >>> 31;
    }

    /** For each item, the mean of its deviation from each of some others, plus that other's offset. */
    static final class Means {
        private final int[] others;
        private final double[] offsets;
        private final double[] sums;
        private final int[] counts;
        private int passed;

        /** The others must be in ascending order. */
        Means(int items, int[] others, double[] offsets) {
            this.others = others;
            this.offsets = offsets;
            this.sums = new double[items];
            this.counts = new int[items];
        }

        private void take(int item, long[] row) {
            double sum = 0;
            int count = 0;
            for (int i = 0; i < passed; i++) {
                long cell = row[others[i]];
                sum += present(cell) * offsets[i] + mean(cell);
                count += present(cell);
            }
            sums[item] = sum;
            counts[item] = count;
            if (passed < others.length && others[passed] == item) {
                double offset = offsets[passed++];
                for (int earlier = 0; earlier < row.length; earlier++) {
                    sums[earlier] += present(row[earlier]) * offset - mean(row[earlier]);
                    counts[earlier] += present(row[earlier]);
                }
            }
        }

        /** NaN if it has no deviation from any of them. */
        double of(int item) {
            return sums[item] / counts[item];
        }
    }
}
