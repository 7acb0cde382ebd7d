package org.fovea.jms.internal.mapping;

import com.fasterxml.jackson.core.JsonToken;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.fovea.jms.internal.mapping.DeviceRule.Reading;

/** Reads the entry for one kind of device. */
final class RuleReader {
    private static final List<String> KEYS =
            List.of("topic", "node", "measurement", "value", "values", "time", "timezone", "each", "source", "ignore");

    private final Section device;
    private final TopicPattern topic;

    RuleReader(Section device) {
        this.device = device;
        device.allowOnly(KEYS);
        topic = device.required("topic", TopicPattern::new);
    }

    DeviceRule read() {
        if (isIgnored()) {
            return new DeviceRule(topic, null, null, name(""), new DeviceClock(null, null), List.of());
        }
        if (device.has("timezone") && !device.has("time")) {
            throw device.error(device.require("timezone"), "\"timezone\" needs \"time\"");
        }
        return new DeviceRule(
                topic,
                device.optional("source", text -> new NamePattern(text, topic.names(), RuleReader::messagePath)),
                device.optional("each", RuleReader::messagePath),
                device.required("node", this::name),
                new DeviceClock(device.optional("time", this::path), device.optional("timezone", RuleReader::zone)),
                readings());
    }

    private boolean isIgnored() {
        if (!device.has("ignore")) {
            return false;
        }
        Json ignore = device.require("ignore");
        if (!ignore.token().isBoolean()) {
            throw device.error(ignore, "\"ignore\" must be true or false");
        }
        return ignore.token() == JsonToken.VALUE_TRUE;
    }

    private List<Reading> readings() {
        if (!device.has("values")) {
            return List.of(
                    new Reading(device.optional("measurement", this::name), device.required("value", this::path)));
        }
        Json values = device.require("values");
        if (device.has("value") || device.has("measurement")) {
            throw device.error(values, "\"values\" takes the place of \"measurement\" and \"value\"");
        }
        if (values.fields().isEmpty()) {
            throw device.error(
                    values, "\"values\" must give a field for each measurement, as {\"Power\": \"$.watts\"}");
        }
        List<Reading> readings = new ArrayList<>();
        values.fields()
                .forEach((measurement, value) -> readings.add(
                        device.parse(measurement, value, text -> new Reading(name(measurement), path(text)))));
        return readings;
    }

    private NamePattern name(String text) {
        return new NamePattern(text, topic.names(), this::path);
    }

    private FieldPath path(String text) {
        FieldPath path = new FieldPath(text);
        if (path.startsAtItem() && !device.has("each")) {
            throw new IllegalArgumentException("@ stands for an item of \"each\", which this device lacks");
        }
        return path;
    }

    private static FieldPath messagePath(String text) {
        FieldPath path = new FieldPath(text);
        if (path.startsAtItem()) {
            throw new IllegalArgumentException("this is about the whole message, so it starts with $, not @");
        }
        return path;
    }

    private static ZoneId zone(String text) {
        try {
            return ZoneId.of(text);
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("\"" + text + "\" is no time zone like Europe/Zurich or +01:00", e);
        }
    }
}
