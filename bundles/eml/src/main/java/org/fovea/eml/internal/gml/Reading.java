package org.fovea.eml.internal.gml;

import java.math.BigDecimal;
import org.fovea.eml.internal.value.Units;
import org.jspecify.annotations.Nullable;

/**
 * A value as a document gives it.
 *
 * @param reported the number before its conversion to base units; null for other values
 * @param unit the code of the unit that it was reported in, or empty
 */
public record Reading(Object value, @Nullable BigDecimal reported, String unit) {
    public static Reading of(Object value) {
        return new Reading(value, null, "");
    }

    public static Reading of(BigDecimal number, String unit) {
        return new Reading(Units.toBase(number, unit), number, unit);
    }
}
