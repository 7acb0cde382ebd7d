package org.fovea.solar.internal;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the panels whose readings do not follow the sky. */
final class Faults {
    /** Seconds. A panel that has not changed for this long, while those around it did, is stuck. */
    private static final double STUCK_FOR = 300;

    /** A dark patch stands still if it stays while a shadow would pass this many panels, and for at least a minute. */
    private static final double SPACINGS = 3;

    private static final double LEAST_SECONDS = 60;
    private static final int STEPS = 6;
    private static final double CLEAR_SHARE = 0.9;

    /** The cosine of the widest angle to the wind at which a neighbour still lies along it. */
    private static final double ALONG = 0.7;

    private final Plant plant;
    private final double shade;

    Faults(Plant plant, double shade) {
        this.plant = plant;
        this.shade = shade;
    }

    BitSet stuck() {
        return plant.where(panel -> {
            List<Integer> neighbours = plant.layout().neighbours(panel);
            return range(panel) == 0
                    && !neighbours.isEmpty()
                    && neighbours.stream().filter(other -> range(other) > shade).count() > 0.75 * neighbours.size();
        });
    }

    /**
     * The dark panels that, at some time since they darkened, stayed so while the sky upwind and downwind of them was
     * clear. No shadow does that. Looking that far back keeps a fault out of a shadow that passes over it later.
     */
    BitSet standing(Vector velocity) {
        double span = Math.max(LEAST_SECONDS, SPACINGS * plant.layout().spacing() / velocity.length());
        double step = Math.max(plant.step(), span / STEPS);
        int count = (int) (plant.memory() / step);
        double[][] shares = plant.all().stream()
                .mapToObj(panel -> plant.steps(panel, step, count))
                .toArray(double[][]::new);
        BitSet standing = new BitSet();
        BitSet dark = plant.all();
        for (int back = 0; back < count && !dark.isEmpty(); back++) {
            int at = back;
            dark.and(plant.where(panel -> shares[panel][at] < 1 - shade));
            if (back >= STEPS - 1 && back % 3 == 2) {
                for (BitSet patch : plant.layout().clusters(dark)) {
                    if (liesInTheClear(patch, velocity, shares, back)) {
                        standing.or(patch);
                    }
                }
            }
        }
        return standing;
    }

    private boolean liesInTheClear(BitSet patch, Vector velocity, double[][] shares, int oldest) {
        BitSet rim = new BitSet();
        int compared = 0;
        int clear = 0;
        for (int panel : patch.stream().toArray()) {
            for (int other : plant.layout().neighbours(panel)) {
                Vector offset = plant.layout().place(other).minus(plant.layout().place(panel));
                if (!patch.get(other) && Math.abs(offset.dot(velocity)) > ALONG * offset.length() * velocity.length()) {
                    rim.set(other);
                    compared += STEPS;
                    clear += (int) IntStream.rangeClosed(oldest - STEPS + 1, oldest)
                            .filter(at -> shares[other][at] > Math.max(1 - shade, shares[panel][at] + shade))
                            .count();
                }
            }
        }
        // A few odd panels in an overcast plant are no rim.
        return rim.cardinality() >= Math.sqrt(patch.cardinality()) && clear > CLEAR_SHARE * compared;
    }

    private double range(int panel) {
        return plant.panel(panel).rangeSince(plant.now() - STUCK_FOR);
    }
}
