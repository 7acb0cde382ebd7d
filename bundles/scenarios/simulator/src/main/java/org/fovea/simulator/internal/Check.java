package org.fovea.simulator.internal;

import java.math.BigDecimal;
import java.time.Duration;
import org.fovea.api.model.Times;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** Refuses options that are out of range. */
final class Check {
    private Check() {}

    static void between(String option, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw refusal(
                    option, "must be between " + plain(least) + " and " + plain(most) + ", but is " + plain(value));
        }
    }

    /** Milliseconds. A bare number counts seconds. */
    static long duration(String option, String text) {
        long millis = Times.duration(text)
                .or(() -> Times.duration(text + "s"))
                .map(Duration::toMillis)
                .orElse(0L);
        if (millis <= 0 || millis > Duration.ofDays(3660).toMillis()) {
            throw refusal(option, "must be a duration such as 30s, 10m or 2h, from 1ms to 3660d, but is " + text);
        }
        return millis;
    }

    static InputException refusal(String option, String message) {
        return new InputException(SourcePosition.of(option), "bad-option", message);
    }

    static String plain(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }
}
