package org.fovea.solar.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** Order statistics and rounding. */
final class Numbers {
    private static final MathContext DIGITS = new MathContext(4);

    private Numbers() {}

    /** The value that this share of the values lies below; NaN of none. Reorders them. */
    static double quantile(double[] values, double share) {
        if (values.length == 0) {
            return Double.NaN;
        }
        Arrays.sort(values);
        return values[(int) (share * values.length)];
    }

    static double median(double[] values) {
        return quantile(values, 0.5);
    }

    /** To four significant digits, which is more than any estimate here has. */
    static double rounded(double value) {
        return new BigDecimal(value, DIGITS).doubleValue();
    }
}
