package org.fovea.kernel.internal.run;

import java.util.HashMap;
import java.util.Map;

/**
 * The exact sum of each instance's window. It is held as two doubles for as long as they can hold it without error,
 * which is always the case for ordinary readings, and as a {@link WideSum} for the rest of the time.
 */
final class ExactSums {
    /** The high and the low part of each sum. A high part of NaN means that the sum is wide. */
    private final double[] parts;

    private final Map<Integer, WideSum> wide = new HashMap<>();

    ExactSums(int instances) {
        parts = new double[2 * instances];
    }

    void add(int instance, double value) {
        if (!addExactly(instance, value)) {
            changeWide(instance, value, 1);
        }
    }

    void remove(int instance, double value) {
        if (!addExactly(instance, -value)) {
            changeWide(instance, value, -1);
        }
    }

    /** The double nearest to the sum. */
    double get(int instance) {
        double high = parts[2 * instance];
        return Double.isNaN(high) ? widen(instance).nearest() : high + parts[2 * instance + 1];
    }

    private boolean addExactly(int instance, double value) {
        double high = parts[2 * instance];
        double low = parts[2 * instance + 1];
        double newHigh = high + value;
        double carry = roundingError(high, value, newHigh);
        double newLow = low + carry;
        // An overflow, a value that is not finite and a wide sum all show here as NaN.
        if (roundingError(low, carry, newLow) != 0) {
            return false;
        }
        parts[2 * instance] = newHigh;
        parts[2 * instance + 1] = newLow;
        return true;
    }

    /** Knuth's two-sum: what was lost when a + b was rounded to the given sum. */
    private static double roundingError(double a, double b, double sum) {
        double share = sum - a;
        return (a - (sum - share)) + (b - share);
    }

    private void changeWide(int instance, double value, int times) {
        WideSum sum = widen(instance);
        sum.add(value, times);
        if (sum.fitsTwoDoubles()) {
            double high = sum.nearest();
            sum.add(high, -1);
            parts[2 * instance] = high;
            parts[2 * instance + 1] = sum.nearest();
            wide.remove(instance);
        }
    }

    private WideSum widen(int instance) {
        WideSum sum = wide.get(instance);
        if (sum == null) {
            sum = new WideSum();
            sum.add(parts[2 * instance], 1);
            sum.add(parts[2 * instance + 1], 1);
            parts[2 * instance] = Double.NaN;
            wide.put(instance, sum);
        }
        return sum;
    }
}
