package org.fovea.learning.internal.fire;

import java.util.Arrays;

/** The stages of fire detection that are plain arithmetic. */
public final class Fire {
    /** A sensor whose own period is not known yet may be this many times slower than the slowest of the others. */
    static final int UNKNOWN_PERIOD = 10;

    private static final double[] LEVELS = {0, 0.5, 1};
    private static final double[] LENGTHS = {0, 1};

    private Fire() {}

    /** The sum of the newest changes, leaving out those of sensors that have been silent for so many periods. */
    public static double rise(double periods, FireSensor... sensors) {
        return sumOfChanges(periods, true, sensors);
    }

    /** Whether the newest readings lift that sum above the limit. Sensors that report in turn thus indicate a rise once. */
    public static boolean rises(double limit, double periods, FireSensor... sensors) {
        // Readings are decimal fractions: 0.1 + 0.2 + 0.2 is no more than 0.5.
        double above = limit + 1e-9;
        return rise(periods, sensors) > above && sumOfChanges(periods, false, sensors) <= above;
    }

    private static double sumOfChanges(double periods, boolean withNewest, FireSensor... sensors) {
        double now = now(sensors);
        double sum = 0;
        for (FireSensor sensor : sensors) {
            boolean counts = sensor.time() == now ? withNewest : now < sensor.time() + periods * sensor.period();
            sum += counts ? sensor.change() : 0;
        }
        return sum;
    }

    /**
     * The seconds from the newest reading until the next sensor counts as silent; 0 if one does from now on.
     *
     * @param startUp the seconds to wait while no period is known
     */
    public static double untilSilence(double periods, double startUp, FireSensor... sensors) {
        double now = now(sensors);
        double least = Double.POSITIVE_INFINITY;
        for (FireSensor sensor : sensors) {
            double left = (double) (deadline(sensor, periods, startUp, sensors) - Math.round(now * 1000)) / 1000;
            least = left >= 0 ? Math.min(least, left) : least;
        }
        return least;
    }

    /** The millisecond from which a sensor is silent. */
    static long deadline(FireSensor sensor, double periods, double startUp, FireSensor... all) {
        double slowest = 0;
        for (FireSensor other : all) {
            slowest = Math.max(slowest, other.period());
        }
        double unknown = slowest > 0 ? UNKNOWN_PERIOD * slowest : startUp;
        return Math.round((sensor.time() + (sensor.period() > 0 ? periods * sensor.period() : unknown)) * 1000);
    }

    private static double now(FireSensor... sensors) {
        double now = Double.NEGATIVE_INFINITY;
        for (FireSensor sensor : sensors) {
            now = Math.max(now, sensor.time());
        }
        return now;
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
