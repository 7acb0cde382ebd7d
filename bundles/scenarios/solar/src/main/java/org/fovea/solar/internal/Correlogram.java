package org.fovea.solar.internal;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * How well a panel's changes repeat those that another had some steps earlier, by the displacement between the two.
 * Pairs of like displacement are pooled in cells. A moving shadow shows as a peak that lies further out at each lag.
 */
final class Correlogram {
    static final int LAGS = 8;

    private static final int SECTORS = 48;

    /** Cells are about as deep as they are wide. */
    private static final double RINGS_PER_E = SECTORS / (2 * Math.PI);

    /** A cell with this many pairs counts half as much as one with very many. */
    private static final double HALF_WEIGHT = 3;

    /** A panel's changes from step to step, newest first. */
    static final class Changes {
        private final Vector place;
        private final double[] values;

        /** By lag, the sum of their squares in the window that lies so many steps back. */
        private final double[] energies = new double[LAGS + 1];

        /** Takes {@link #LAGS} + 1 steps more than the window has. */
        Changes(Vector place, double[] steps) {
            this.place = place;
            values = new double[steps.length - 1];
            Arrays.setAll(values, i -> steps[i] - steps[i + 1]);
            Arrays.setAll(energies, lag -> product(values, lag, values, lag));
        }

        private static double product(double[] later, int laterLag, double[] earlier, int earlierLag) {
            double sum = 0;
            for (int i = 0; i < later.length - LAGS; i++) {
                sum += later[i + laterLag] * earlier[i + earlierLag];
            }
            return sum;
        }
    }

    /** The pairs of one displacement. */
    private static final class Cell {
        private final double[] pairs = new double[LAGS + 1];
        private final double[] correlations = new double[LAGS + 1];
        private Vector displacements = new Vector(0, 0);
        private double total;

        /** No pair counts for more than one, so that a failing panel's jump cannot drown a shallow shadow. */
        void add(Changes later, Changes earlier, Vector displacement, double usualEnergy) {
            double weight = later.energies[0] / (later.energies[0] + usualEnergy);
            displacements = displacements.plus(displacement.times(weight));
            total += weight;
            for (int lag = 1; lag <= LAGS; lag++) {
                double energy = (later.energies[0] + earlier.energies[lag]) / 2;
                pairs[lag] += weight;
                correlations[lag] += weight * Changes.product(later.values, 0, earlier.values, lag) / energy;
            }
        }
    }

    final double[] east;
    final double[] north;
    final double[] weights;

    /** By lag, then by cell. */
    final double[][] correlations = new double[LAGS + 1][];

    /**
     * Pairs each of the later panels with each of the earlier ones.
     *
     * @param shaded the shadow's own panels. One that changed much less than these holds only noise, and counts little.
     */
    Correlogram(Changes[] later, Changes[] earlier, Changes[] shaded) {
        double usualEnergy = Numbers.median(Arrays.stream(shaded)
                        .mapToDouble(one -> one.energies[0])
                        .toArray())
                / 2;
        Map<Long, Cell> byKey = new TreeMap<>();
        for (Changes one : later) {
            for (Changes other : earlier) {
                Vector displacement = one.place.minus(other.place);
                if (one.energies[0] > 0 && displacement.squared() > 0) {
                    byKey.computeIfAbsent(key(displacement), key -> new Cell())
                            .add(one, other, displacement, usualEnergy);
                }
            }
        }
        Cell[] cells = byKey.values().toArray(Cell[]::new);
        east = Arrays.stream(cells)
                .mapToDouble(c -> c.displacements.east() / c.total)
                .toArray();
        north = Arrays.stream(cells)
                .mapToDouble(c -> c.displacements.north() / c.total)
                .toArray();
        weights = Arrays.stream(cells)
                .mapToDouble(c -> c.total / (c.total + HALF_WEIGHT))
                .toArray();
        Arrays.setAll(
                correlations,
                lag -> Arrays.stream(cells)
                        .mapToDouble(c -> c.correlations[lag] / c.total)
                        .toArray());
    }

    /** The displacements that correlate best at a lag, best first. */
    Vector[] best(int lag, int count) {
        return IntStream.range(0, east.length)
                .filter(cell -> correlations[lag][cell] > 0.1)
                .boxed()
                .sorted((a, b) -> Double.compare(weights[b] * correlations[lag][b], weights[a] * correlations[lag][a]))
                .limit(count)
                .map(cell -> new Vector(east[cell], north[cell]))
                .toArray(Vector[]::new);
    }

    private static long key(Vector displacement) {
        long ring = Math.round(StrictMath.log(displacement.squared()) / 2 * RINGS_PER_E);
        return ring * SECTORS + Math.floorMod(Math.round(displacement.bearing() * RINGS_PER_E), SECTORS);
    }
}
