package org.fovea.eml.internal.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A decimal number of at most 34 digits, in base units.
 *
 * @param unit the base units in UCUM's notation, such as {@code m.s-1}; an unknown unit as written; or empty
 * @param known false for a bare number and an unknown unit, both of which compare with anything
 */
public record Quantity(BigDecimal amount, String unit, boolean known) {
    public static final MathContext PRECISION = MathContext.DECIMAL128;

    /** The unit of {@code startTime} and {@code endTime}. */
    public static final String INSTANT = "ms{since 1970}";

    /** The unit of the difference of two instants. */
    public static final String MILLISECONDS = "ms";

    /** Two degrees more are 2 Cel, and not 271 below zero. */
    static final String KELVIN_DIFFERENCE = "K{difference}";

    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:[eE][+-]?\\d{1,3})?");
    private static final int MAX_LENGTH = 400;

    public Quantity {
        amount = amount.round(PRECISION).stripTrailingZeros();
    }

    public static Quantity bare(BigDecimal amount) {
        return new Quantity(amount, "", false);
    }

    public static Quantity count(long count) {
        return bare(BigDecimal.valueOf(count));
    }

    public static Quantity instant(long millis) {
        return new Quantity(BigDecimal.valueOf(millis), INSTANT, true);
    }

    /** Null unless the text is a number in the range of a double. */
    public static @Nullable BigDecimal decimal(String text) {
        if (text.length() > MAX_LENGTH || !NUMBER.matcher(text).matches()) {
            return null;
        }
        BigDecimal number = new BigDecimal(text);
        return isInRange(number) ? number : null;
    }

    private static boolean isInRange(BigDecimal number) {
        return number.signum() == 0 || Math.abs(number.precision() - number.scale()) <= 308;
    }

    /** The same unit with another amount; null if that is out of range. */
    public @Nullable Quantity with(BigDecimal other) {
        return isInRange(other) ? new Quantity(other, unit, known) : null;
    }

    public boolean isInstant() {
        return known && unit.equals(INSTANT);
    }

    /** Whether it lies on a scale that other units count from another zero. */
    boolean isPoint() {
        return isInstant() || (known && unit.equals("K"));
    }

    public Quantity asDifference() {
        return isPoint() ? new Quantity(amount, isInstant() ? MILLISECONDS : KELVIN_DIFFERENCE, true) : this;
    }

    /** The unit as others are told it. */
    public String dimension() {
        return unit.equals(KELVIN_DIFFERENCE) ? "K" : unit;
    }

    public boolean isInMilliseconds() {
        return isInstant() || (known && unit.equals(MILLISECONDS));
    }

    /** The amount on the scale of another quantity; null if their dimensions differ. */
    public @Nullable BigDecimal against(Quantity other) {
        if (!known || !other.known || dimension().equals(other.dimension())) {
            return amount;
        }
        if (other.isInMilliseconds()) {
            return unit.equals("s") ? amount.movePointRight(3) : isInMilliseconds() ? amount : null;
        }
        return isInMilliseconds() && other.unit.equals("s") ? amount : null;
    }

    /** Spans and instants in seconds, as the logs have them. */
    public Quantity inSeconds() {
        return isInMilliseconds() ? new Quantity(amount.movePointLeft(3), "s", true) : this;
    }

    public String text() {
        return amount.round(MathContext.DECIMAL64).stripTrailingZeros().toPlainString();
    }
}
