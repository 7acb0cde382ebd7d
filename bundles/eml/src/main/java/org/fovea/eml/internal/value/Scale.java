package org.fovea.eml.internal.value;

import java.math.BigDecimal;

/** A unit as an exact fraction of base units: {@code base = (value + offset) * numerator / denominator}. */
record Scale(BigDecimal numerator, BigDecimal denominator, BigDecimal offset, Dimension dimension) {
    static final Scale ONE = of("1", "");

    private static final int MAX_DIGITS = 2000;

    static Scale of(String factor, String base) {
        return new Scale(new BigDecimal(factor), BigDecimal.ONE, BigDecimal.ZERO, Dimension.parse(base));
    }

    static Scale temperature(String offset, int numerator, int denominator) {
        return new Scale(
                BigDecimal.valueOf(numerator),
                BigDecimal.valueOf(denominator),
                new BigDecimal(offset),
                Dimension.parse("K"));
    }

    /** A product has no offset: a degree within {@code Cel/h} is a difference. */
    Scale times(Scale other, int power) {
        int size = Math.abs(power);
        if ((long) size * (other.numerator.precision() + other.denominator.precision()) > MAX_DIGITS) {
            throw new ArithmeticException("too large a unit");
        }
        return new Scale(
                numerator.multiply((power < 0 ? other.denominator : other.numerator).pow(size)),
                denominator.multiply((power < 0 ? other.numerator : other.denominator).pow(size)),
                BigDecimal.ZERO,
                dimension.times(other.dimension, power));
    }

    BigDecimal toBase(BigDecimal value) {
        BigDecimal product = value.add(offset).multiply(numerator);
        // Even a division by one works out all 34 digits, and then takes the zeros off one by one.
        return denominator.compareTo(BigDecimal.ONE) == 0 ? product : product.divide(denominator, Quantity.PRECISION);
    }

    BigDecimal fromBase(BigDecimal base) {
        return base.multiply(denominator).divide(numerator, Quantity.PRECISION).subtract(offset);
    }
}
