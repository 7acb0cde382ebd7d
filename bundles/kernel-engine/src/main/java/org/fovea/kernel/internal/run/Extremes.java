package org.fovea.kernel.internal.run;

/**
 * The least or the greatest value of each instance's window. It keeps only the values that no later one beats, so the
 * answer is always the oldest. As in {@link Math#min}, NaN beats everything and -0.0 is less than 0.0.
 */
final class Extremes {
    private final Readings candidates;
    private final boolean greatest;

    Extremes(int instances, boolean greatest) {
        this.candidates = new Readings(instances);
        this.greatest = greatest;
    }

    void add(int instance, double value) {
        int last = candidates.size(instance) - 1;
        while (last >= 0 && beats(value, candidates.value(instance, last--))) {
            candidates.removeLast(instance);
        }
        candidates.append(instance, 0, value);
    }

    /** Takes out the oldest value of the window. */
    void remove(int instance, double value) {
        if (Double.compare(candidates.value(instance, 0), value) == 0) {
            candidates.removeFirst(instance);
        }
    }

    /** NaN for an empty window. */
    double get(int instance) {
        return candidates.size(instance) == 0 ? Double.NaN : candidates.value(instance, 0);
    }

    private boolean beats(double value, double other) {
        return greatest ? Double.compare(value, other) > 0 : Double.compare(-value, -other) > 0;
    }
}
