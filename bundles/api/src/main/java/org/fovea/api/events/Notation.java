package org.fovea.api.events;

import java.nio.charset.Charset;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * How event files spell text, numbers and times. What is null is worked out from each file.
 *
 * @param zone where times without an offset were taken
 * @param timeFormat a {@code DateTimeFormatter} pattern, or the unit of times that are numbers
 */
public record Notation(
        @Nullable Charset encoding,
        @Nullable DecimalMark decimalMark,
        ZoneId zone,
        @Nullable String timeFormat) {
    public static final Notation DETECTED = new Notation(null, null, ZoneOffset.UTC, null);

    /** What stands before the fraction of a number. */
    public enum DecimalMark {
        POINT,
        COMMA
    }
}
