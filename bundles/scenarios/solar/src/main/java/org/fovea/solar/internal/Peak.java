package org.fovea.solar.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An elliptic bump that moves by the same displacement from lag to lag, fitted to a correlogram by least squares. The
 * fit finds displacements that no pair of panels has, and its shape keeps a long, oblique edge from bending the heading.
 */
final class Peak {
    private static final int SEEDS_PER_LAG = 3;
    private static final int CLIMBS = 2;
    private static final int MOST_ROUNDS = 30;
    private static final double COARSEST_MOVE = 0.4;
    private static final double FINEST_MOVE = 0.03;
    private static final double[] WIDTHS = {1, 3};

    private final Correlogram correlogram;
    private final Vector shift;
    private final Shape shape;
    private double explained;
    private double agreement;
    private double support;

    /** The bump's size in metres, and how far it is stretched along the axes and along the diagonals. */
    private record Shape(double size, double straight, double diagonal) {
        /** Along a straight edge the fit hardly changes, so a search on other axes would stall. */
        Vector longAxis() {
            return Vector.toward(StrictMath.atan2(-diagonal, straight) / 2, 1);
        }
    }

    private Peak(Correlogram correlogram, Vector shift, Shape shape) {
        this.correlogram = correlogram;
        this.shift = shift;
        this.shape = shape;
        for (int lag = 1; lag <= Correlogram.LAGS; lag++) {
            add(lag);
        }
    }

    /** The best fit that starts from the best correlated displacements; null if nothing correlates. */
    static @Nullable Peak of(Correlogram correlogram, double spacing) {
        List<Peak> seeds = new ArrayList<>();
        for (int lag = 1; lag <= Correlogram.LAGS; lag++) {
            for (Vector displacement : correlogram.best(lag, SEEDS_PER_LAG)) {
                Vector shift = displacement.times(1.0 / lag);
                for (double width : WIDTHS) {
                    double size = width * Math.sqrt(spacing * shift.length());
                    seeds.add(new Peak(correlogram, shift, new Shape(size, 0, 0)));
                }
            }
        }
        Comparator<Peak> byFit = Comparator.comparingDouble(Peak::explained);
        return seeds.stream()
                .sorted(byFit.reversed())
                .limit(CLIMBS)
                .map(Peak::climb)
                .max(byFit)
                .orElse(null);
    }

    /** The metres moved in one step. */
    Vector shift() {
        return shift;
    }

    /** By how much the bump lessens the squared error. */
    double explained() {
        return explained;
    }

    /** The mean correlation under the bump, less that against the motion. What changes everywhere at once has none. */
    double contrast() {
        return height() - Math.max(0, opposite().height());
    }

    /** The same difference as a sum: about the number of displacements that bear the motion out. */
    double evidence() {
        return agreement - Math.max(0, opposite().agreement);
    }

    private Peak opposite() {
        return new Peak(correlogram, shift.times(-1), shape);
    }

    private double height() {
        return support > 0 ? agreement / support : 0;
    }

    private void add(int lag) {
        double stretch = Math.sqrt(1 + shape.straight * shape.straight + shape.diagonal * shape.diagonal);
        double scale = 1 / (shape.size * shape.size);
        double byEast = (stretch + shape.straight) * scale;
        double byNorth = (stretch - shape.straight) * scale;
        double byBoth = 2 * shape.diagonal * scale;
        double centreEast = shift.east() * lag;
        double centreNorth = shift.north() * lag;
        double[] correlations = correlogram.correlations[lag];
        double product = 0;
        double square = 0;
        for (int cell = 0; cell < correlations.length; cell++) {
            double east = correlogram.east[cell] - centreEast;
            double north = correlogram.north[cell] - centreNorth;
            double inside = 1 - (byEast * east * east + byBoth * east * north + byNorth * north * north);
            if (inside > 0) {
                double bump = inside * inside * inside;
                product += correlogram.weights[cell] * bump * correlations[cell];
                square += correlogram.weights[cell] * bump * bump;
            }
        }
        if (product > 0) {
            // Each lag has a height of its own, since shadows change as they go.
            double height = Math.min(1, product / square);
            explained += height * (2 * product - height * square);
        }
        agreement += product;
        support += square;
    }

    /** A compass search: tries a move each way on each axis, and halves the move when none helps. */
    private Peak climb() {
        Peak best = this;
        double move = COARSEST_MOVE;
        for (int round = 0; round < MOST_ROUNDS && move > FINEST_MOVE; round++) {
            Peak before = best;
            for (Axis axis : Axis.values()) {
                Peak tried = best.moved(axis, move);
                tried = tried.explained > best.explained ? tried : best.moved(axis, -move);
                best = tried.explained > best.explained ? tried : best;
            }
            move /= best.explained > before.explained * 1.001 ? 1 : 2;
        }
        return best;
    }

    private enum Axis {
        SIZE,
        STRAIGHT,
        DIAGONAL,
        SPEED,
        HEADING,
        RIDGE
    }

    private Peak moved(Axis axis, double move) {
        Vector right = new Vector(shift.north(), -shift.east());
        return switch (axis) {
            case SIZE -> shaped(shape.size * (1 + move), shape.straight, shape.diagonal);
            case STRAIGHT -> shaped(shape.size, shape.straight + 2 * move, shape.diagonal);
            case DIAGONAL -> shaped(shape.size, shape.straight, shape.diagonal + 2 * move);
            case SPEED -> new Peak(correlogram, shift.times(1 + move / 4), shape);
            case HEADING -> new Peak(correlogram, shift.plus(right.times(move / 4)), shape);
            case RIDGE -> new Peak(correlogram, shift.plus(shape.longAxis().times(shift.length() * move / 4)), shape);
        };
    }

    private Peak shaped(double size, double straight, double diagonal) {
        return new Peak(correlogram, shift, new Shape(size, straight, diagonal));
    }
}
