package org.fovea.kernel.internal.run;

import java.math.BigInteger;

/** An exact sum of any doubles. Those that are not finite are counted apart, so that they can be taken out again. */
final class WideSum {
    private static final int FRACTION_BITS = 52;
    /** Every finite double is a whole multiple of two to this power. */
    private static final int UNIT_EXPONENT = Double.MIN_EXPONENT - FRACTION_BITS;
    /** Well below the 106 bits of two doubles, so that a sum on the edge does not change its form at every step. */
    private static final int NARROW_BITS = 96;

    private BigInteger units = BigInteger.ZERO;
    private int notNumbers;
    private int positiveInfinities;
    private int negativeInfinities;

    /** Adds a value once, or takes it out if {@code times} is -1. */
    void add(double value, int times) {
        if (Double.isNaN(value)) {
            notNumbers += times;
        } else if (value == Double.POSITIVE_INFINITY) {
            positiveInfinities += times;
        } else if (value == Double.NEGATIVE_INFINITY) {
            negativeInfinities += times;
        } else {
            int exponent = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - FRACTION_BITS;
            long digits = (long) Math.scalb(value, -exponent);
            units = units.add(BigInteger.valueOf(digits * times).shiftLeft(exponent - UNIT_EXPONENT));
        }
    }

    boolean fitsTwoDoubles() {
        return notNumbers + positiveInfinities + negativeInfinities == 0
                && units.bitLength() - units.getLowestSetBit() <= NARROW_BITS
                && units.bitLength() + UNIT_EXPONENT < Double.MAX_EXPONENT;
    }

    double nearest() {
        if (notNumbers > 0 || (positiveInfinities > 0 && negativeInfinities > 0)) {
            return Double.NaN;
        }
        if (positiveInfinities + negativeInfinities > 0) {
            return positiveInfinities > 0 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        }
        BigInteger magnitude = units.abs();
        int dropped = Math.max(0, magnitude.bitLength() - (Long.SIZE - 2));
        // The last bit stands in for all that were dropped, so that the one rounding below goes the right way.
        long sticky = dropped > 0 && magnitude.getLowestSetBit() < dropped ? 1 : 0;
        long leading = magnitude.shiftRight(dropped).longValue() | sticky;
        return units.signum() * Math.scalb((double) leading, dropped + UNIT_EXPONENT);
    }
}
