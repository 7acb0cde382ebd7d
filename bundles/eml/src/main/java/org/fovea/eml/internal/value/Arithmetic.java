package org.fovea.eml.internal.value;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The four operations on quantities. A result is null where dimensions differ or a divisor is zero. */
public final class Arithmetic {
    /** One of the four. */
    @FunctionalInterface
    public interface Operation {
        @Nullable
        Quantity apply(Quantity left, Quantity right);
    }

    private Arithmetic() {}

    public static @Nullable Quantity add(Quantity left, Quantity right) {
        BigDecimal first = left.against(right);
        BigDecimal second = right.against(left);
        if (first == null || second == null) {
            return null;
        }
        // The sum of a point on a scale and a difference is a point.
        boolean rightDecides = !left.known() || right.isPoint() || (right.isInMilliseconds() && !left.isInstant());
        return (rightDecides && !right.unit().isEmpty() ? right : left).with(first.add(second));
    }

    public static @Nullable Quantity subtract(Quantity left, Quantity right) {
        Quantity sum = add(left, new Quantity(right.amount().negate(), right.unit(), right.known()));
        return sum != null && right.isPoint() ? sum.asDifference() : sum;
    }

    public static @Nullable Quantity multiply(Quantity left, Quantity right) {
        if (left.unit().isEmpty() || right.unit().isEmpty()) {
            return (left.unit().isEmpty() ? right : left).with(left.amount().multiply(right.amount()));
        }
        return combine(left.inSeconds(), right.inSeconds(), 1);
    }

    public static @Nullable Quantity divide(Quantity left, Quantity right) {
        if (right.amount().signum() == 0) {
            return null;
        }
        return right.unit().isEmpty()
                ? left.with(left.amount().divide(right.amount(), Quantity.PRECISION))
                : combine(left.inSeconds(), right.inSeconds(), -1);
    }

    private static @Nullable Quantity combine(Quantity left, Quantity right, int exponent) {
        BigDecimal amount = exponent > 0
                ? left.amount().multiply(right.amount())
                : left.amount().divide(right.amount(), Quantity.PRECISION);
        String unit = left.known() && right.known()
                ? Dimension.parse(left.dimension())
                        .times(Dimension.parse(right.dimension()), exponent)
                        .toString()
                : "";
        return new Quantity(BigDecimal.ZERO, unit, !unit.isEmpty()).with(amount);
    }
}
