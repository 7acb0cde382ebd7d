package org.fovea.jms.internal.mapping;

import com.fasterxml.jackson.core.JsonToken;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Where a device's events get their time.
 *
 * @param field null if the device has no clock
 * @param zone that of its times without an offset; null leaves them to the usual reader, which takes UTC
 */
record DeviceClock(@Nullable FieldPath field, @Nullable ZoneId zone) {
    Json time(Scope scope, Instant arrival) throws Misfit {
        if (field == null) {
            return spelled(arrival);
        }
        Json time = field.scalar(scope);
        if (zone == null || !time.isText()) {
            return time;
        }
        LocalDateTime local;
        try {
            local = LocalDateTime.parse(time.text().strip().replace(' ', 'T'));
        } catch (DateTimeParseException hasAnOffsetOrIsANumber) {
            return time;
        }
        // When clocks go back, an hour comes twice. The arrival tells which one is meant.
        return zone.getRules().getValidOffsets(local).stream()
                .map(local::toInstant)
                .min(Comparator.comparing(
                        instant -> Duration.between(instant, arrival).abs()))
                .map(DeviceClock::spelled)
                .orElseThrow(() -> new Misfit("a change of clocks skipped " + time.text() + " in " + zone));
    }

    private static Json spelled(Instant time) {
        return Json.scalar(JsonToken.VALUE_STRING, time.toString());
    }
}
