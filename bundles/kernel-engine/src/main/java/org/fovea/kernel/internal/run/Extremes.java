package org.fovea.kernel.internal.run;

import java.util.Arrays;

/**
 * The least or the greatest value of each instance's window. It keeps only the values that no later one beats, so the
 * answer is always the oldest. As in {@link Math#min}, NaN beats everything and -0.0 is less than 0.0.
 */
final class Extremes {
    private static final double[] NO_VALUES = {};

    /** An instance's candidates lie in its array from its start to before its end. */
    private final double[][] candidates;

    private final int[] starts;
    private final int[] ends;
    private final boolean greatest;

    Extremes(int instances, boolean greatest) {
        this.greatest = greatest;
        candidates = new double[instances][];
        Arrays.fill(candidates, NO_VALUES);
        starts = new int[instances];
        ends = new int[instances];
    }

    void add(int instance, double value) {
        double[] values = candidates[instance];
        while (ends[instance] > starts[instance] && beats(value, values[ends[instance] - 1])) {
            ends[instance]--;
        }
        if (ends[instance] == values.length) {
            values = makeRoom(instance);
        }
        values[ends[instance]++] = value;
    }

    /** Takes out the oldest value of the window. */
    void remove(int instance, double value) {
        if (Double.compare(candidates[instance][starts[instance]], value) == 0) {
            starts[instance]++;
        }
    }

    /** NaN for an empty window. */
    double get(int instance) {
        return starts[instance] == ends[instance] ? Double.NaN : candidates[instance][starts[instance]];
    }

    /** Moves the candidates to the front of an array with as much room again. */
    private double[] makeRoom(int instance) {
        double[] old = candidates[instance];
        int size = ends[instance] - starts[instance];
        int wanted = 2 * size + 2;
        double[] values = wanted <= old.length && old.length <= 8L * wanted ? old : new double[wanted];
        System.arraycopy(old, starts[instance], values, 0, size);
        candidates[instance] = values;
        starts[instance] = 0;
        ends[instance] = size;
        return values;
    }

    private boolean beats(double value, double other) {
        return greatest ? Double.compare(value, other) > 0 : Double.compare(-value, -other) > 0;
    }
}
