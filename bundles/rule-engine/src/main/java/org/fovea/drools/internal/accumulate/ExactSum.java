package org.fovea.drools.internal.accumulate;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A window's exact sum, rounded once when asked for. A value that has left leaves no trace. Nulls do not count. */
final class ExactSum implements Aggregate {
    private static final long serialVersionUID = 1;
    private static final Object NOTHING = new Object();

    private final boolean averaged;
    private BigDecimal finite = BigDecimal.ZERO;
    private int count;
    private int positiveInfinities;
    private int negativeInfinities;
    private int notNumbers;

    ExactSum(boolean averaged) {
        this.averaged = averaged;
    }

    @Override
    public Object add(@Nullable Object value) {
        if (value == null) {
            return NOTHING;
        }
        double number = Aggregate.number(value);
        change(number, 1);
        return number;
    }

    @Override
    public void remove(Object token) {
        if (token instanceof Double number) {
            change(number, -1);
        }
    }

    @Override
    public @Nullable Object result() {
        if (!averaged) {
            return sum();
        }
        return count == 0 ? null : sum() / count;
    }

    private void change(double value, int sign) {
        count += sign;
        if (Double.isNaN(value)) {
            notNumbers += sign;
        } else if (value == Double.POSITIVE_INFINITY) {
            positiveInfinities += sign;
        } else if (value == Double.NEGATIVE_INFINITY) {
            negativeInfinities += sign;
        } else {
            finite = finite.add(new BigDecimal(sign * value));
        }
    }

    private double sum() {
        if (notNumbers > 0 || (positiveInfinities > 0 && negativeInfinities > 0)) {
            return Double.NaN;
        }
        if (positiveInfinities > 0) {
            return Double.POSITIVE_INFINITY;
        }
        return negativeInfinities > 0 ? Double.NEGATIVE_INFINITY : finite.doubleValue();
    }
}
