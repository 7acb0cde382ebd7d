package org.fovea.eml.internal.server;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.support.SettingValues;

/** The settings of {@code org.fovea.ses}. A faulty one gives its default, and a complaint. */
record ServiceSettings(
        long limit,
        long accountLimit,
        int queueLimit,
        long accountQueueLimit,
        Duration firstRetry,
        ZoneId zone,
        List<String> complaints) {
    static final String PID = "org.fovea.ses";

    static ServiceSettings of(Map<String, ?> properties) {
        List<String> complaints = new ArrayList<>();
        SettingValues values = new SettingValues(properties, complaint -> complaints.add(PID + ": " + complaint));
        ServiceSettings settings = new ServiceSettings(
                values.number("subscriptions.limit", 1000, 0, Integer.MAX_VALUE),
                values.number("subscriptions.account.limit", 100, 0, Integer.MAX_VALUE),
                (int) values.number("queue.limit", 10_000, 1, Integer.MAX_VALUE),
                values.number("queue.account.limit", 100_000, 1, Integer.MAX_VALUE),
                values.duration("retry", "1s", Duration.ofMillis(1)),
                values.read("timezone", "UTC", "a zone such as Europe/Berlin", ServiceSettings::zone),
                complaints);
        values.refuseUnknownKeys();
        return settings;
    }

    private static Optional<ZoneId> zone(String name) {
        try {
            return Optional.of(ZoneId.of(name));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }
}
