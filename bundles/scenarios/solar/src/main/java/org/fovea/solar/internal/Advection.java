package org.fovea.solar.internal;

import java.util.Arrays;
import java.util.Comparator;

/** Carries what the panels upwind have seen along the velocity. It needs no grid, so any layout will do. */
final class Advection {
    private static final int WITNESSES = 10;

    /** How far a piece of sky may stray, as a share of the way that it goes. */
    private static final double DRIFT = 0.2;

    private record Witness(double share, double weight) {}

    private final Plant plant;
    private final Vector velocity;

    Advection(Plant plant, Vector velocity) {
        this.plant = plant;
        this.velocity = velocity;
    }

    /** The panel nearest to the piece of sky that reaches this one in so many seconds. */
    int upwind(int panel, double lead) {
        return plant.layout().nearest(source(panel, lead), 1)[0];
    }

    /** The share of its level that a panel gives so many seconds after a time, by the readings up to that time. */
    double share(int panel, double time, double lead) {
        Vector source = source(panel, lead);
        int[] near = plant.layout().nearest(source, WITNESSES);
        Vector seen = intoSight(source, near);
        Witness[] witnesses = new Witness[near.length];
        Arrays.setAll(witnesses, i -> witness(near[i], seen, time, lead));
        return middle(witnesses);
    }

    private Vector source(int panel, double lead) {
        return plant.layout().place(panel).minus(velocity.times(lead));
    }

    /** Sky that has not reached any of the panels yet is taken to be like that over the first of them. */
    private Vector intoSight(Vector source, int[] panels) {
        double seconds = Double.POSITIVE_INFINITY;
        for (int panel : panels) {
            seconds =
                    Math.min(seconds, plant.layout().place(panel).minus(source).dot(velocity) / velocity.squared());
        }
        return source.plus(velocity.times(Math.max(0, seconds)));
    }

    /** What a panel saw when the piece of sky came nearest to it. It counts less the farther off and earlier that was. */
    private Witness witness(int panel, Vector source, double time, double lead) {
        Vector offset = source.minus(plant.layout().place(panel));
        double age = Math.max(0, offset.dot(velocity) / velocity.squared());
        double doubt = offset.minus(velocity.times(age)).squared()
                + velocity.times(DRIFT * (age + lead)).squared();
        return new Witness(Math.min(ClearSky.BRIGHTEST, plant.panel(panel).at(time - age)), 1 / (doubt * doubt));
    }

    /** The mean of the middle half by weight, so that a misplaced panel is outvoted and a sharp edge stays sharp. */
    private static double middle(Witness[] witnesses) {
        Arrays.sort(witnesses, Comparator.comparingDouble(Witness::share));
        double total = 0;
        for (Witness witness : witnesses) {
            total += witness.weight;
        }
        double below = 0;
        double sum = 0;
        for (Witness witness : witnesses) {
            double above = below + witness.weight / total;
            sum += witness.share * Math.max(0, Math.min(above, 0.75) - Math.max(below, 0.25));
            below = above;
        }
        return 2 * sum;
    }
}
