package org.fovea.kernel.internal.run;

import org.jspecify.annotations.Nullable;

/**
 * A ring with the exact sum of its values. The sum is held as two doubles for as long as they can hold it without error,
 * which is always the case for ordinary readings, and as a {@link WideSum} for the rest of the time.
 */
final class SummedRing extends Ring {
    /** NaN while the sum is wide. */
    private double high;

    private double low;
    private @Nullable WideSum wide;

    void add(double value) {
        if (!addExactly(value)) {
            changeWide(value, 1);
        }
    }

    void remove(double value) {
        if (!addExactly(-value)) {
            changeWide(value, -1);
        }
    }

    /** Takes one value out and puts another in. */
    void replace(double old, double value) {
        double change = value - old;
        double newHigh = high + change;
        double lost = roundingError(value, -old, change);
        double carry = roundingError(high, change, newHigh);
        double partLow = low + lost;
        double newLow = partLow + carry;
        if (isExact(low, lost, partLow) && isExact(partLow, carry, newLow)) {
            high = newHigh;
            low = newLow;
        } else {
            remove(old);
            add(value);
        }
    }

    /** The double nearest to the sum. */
    double sum() {
        return wide == null ? high + low : wide.nearest();
    }

    private boolean addExactly(double value) {
        double newHigh = high + value;
        double carry = roundingError(high, value, newHigh);
        double newLow = low + carry;
        if (!isExact(low, carry, newLow)) {
            return false;
        }
        high = newHigh;
        low = newLow;
        return true;
    }

    /**
     * Taking the larger term from a rounded sum is always exact, so it leaves the other only if nothing was lost. An
     * overflow, a value that is not finite and a wide sum all fail here, as NaN.
     */
    private static boolean isExact(double a, double b, double sum) {
        return sum - a == b && sum - b == a;
    }

    /** Knuth's two-sum: what was lost when a + b was rounded to the given sum. */
    private static double roundingError(double a, double b, double sum) {
        double share = sum - a;
        return (a - (sum - share)) + (b - share);
    }

    private void changeWide(double value, int times) {
        if (wide == null) {
            wide = new WideSum();
            wide.add(high, 1);
            wide.add(low, 1);
            high = Double.NaN;
        }
        wide.add(value, times);
        if (wide.fitsTwoDoubles()) {
            high = wide.nearest();
            wide.add(high, -1);
            low = wide.nearest();
            wide = null;
        }
    }
}
