package org.fovea.learning.internal.fire;

import java.util.Arrays;

/** The formulas of fire detection. */
public final class Fire {
    private static final double[] LEVELS = {0, 0.5, 1};
    private static final double[] LENGTHS = {0, 1};

    /** Readings are decimal fractions, so 0.1 + 0.2 + 0.2 must be no more than 0.5. */
    private static final double PRECISION = 1e9;

    private Fire() {}

    /** What the signal layer emits for a sum of changes, if it is above zero. */
    public static double excess(double rise, double limit) {
        return Math.rint((rise - limit) * PRECISION) / PRECISION;
    }

    /** The fuzzy decision with the usual sets. */
    public static double decide(double expert, double network, double duration) {
        return decide(expert, network, duration, 0.2, 0.4, 10);
    }

    /**
     * The fuzzy decision: the weighted mean of 18 rules, each of which weighs as much as its least membership.
     *
     * @param levelWidth the deviation of the Gaussian sets small, middle and big of the two probabilities
     * @param lengthWidth that of the sets small and big of the duration
     * @param longest the duration that is wholly big
     */
    public static double decide(
            double expert, double network, double duration, double levelWidth, double lengthWidth, double longest) {
        double[] first = memberships(expert, LEVELS, levelWidth);
        double[] second = memberships(network, LEVELS, levelWidth);
        double[] third = memberships(duration / longest, LENGTHS, lengthWidth);
        double sum = 0;
        double weights = 0;
        for (int i = 0; i < first.length; i++) {
            for (int j = 0; j < second.length; j++) {
                for (int k = 0; k < third.length; k++) {
                    double weight = Math.min(first[i], Math.min(second[j], third[k]));
                    sum += weight * LEVELS[(i + j + k) / 2];
                    weights += weight;
                }
            }
        }
        return sum / weights;
    }

    private static double[] memberships(double value, double[] centres, double width) {
        double x = Math.max(0, Math.min(1, value));
        return Arrays.stream(centres)
                .map(centre -> StrictMath.exp(-(x - centre) * (x - centre) / (2 * width * width)))
                .toArray();
    }
}
