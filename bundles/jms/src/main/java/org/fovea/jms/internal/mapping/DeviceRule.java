package org.fovea.jms.internal.mapping;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How the messages of one kind of device become events.
 *
 * @param source null if all these devices are one source, named after the topic
 * @param each the array whose items are the readings, if there is one
 * @param readings empty if these messages are to be ignored
 */
record DeviceRule(
        TopicPattern topic,
        @Nullable NamePattern source,
        @Nullable FieldPath each,
        NamePattern node,
        DeviceClock clock,
        List<Reading> readings) {
    private static final int MOST_CHARACTERS = 16 << 20;

    /** One measurement of a message. Without a name, it is the node's only one. */
    record Reading(@Nullable NamePattern measurement, FieldPath value) {}

    Mapped apply(Map<String, String> parts, byte[] body, Instant arrival) {
        if (readings.isEmpty()) {
            return new Mapped(topic.filter(), "", null);
        }
        try {
            return read(parts, Payloads.read(body), arrival);
        } catch (Misfit e) {
            return new Mapped(topic.filter(), "", explain(e.getMessage()));
        }
    }

    private Mapped read(Map<String, String> parts, List<Json> messages, Instant arrival) throws Misfit {
        Json first = messages.get(0);
        String name = source == null ? topic.filter() : source.fill(new Scope(parts, first, first));
        List<Scope> scopes = scopes(parts, messages);
        StringBuilder events = new StringBuilder();
        String fault = null;
        int misfits = 0;
        for (int i = 0; i < scopes.size(); i++) {
            try {
                events.append(lines(scopes.get(i), arrival));
            } catch (Misfit e) {
                if (misfits++ == 0) {
                    fault = (scopes.size() > 1 ? "reading " + (i + 1) + ": " : "") + e.getMessage();
                }
            }
            if (events.length() > MOST_CHARACTERS) {
                throw new Misfit("its events take more than " + MOST_CHARACTERS + " characters");
            }
        }
        if (fault != null && scopes.size() > 1) {
            fault += "; " + misfits + " of " + scopes.size() + " readings are left out";
        }
        return new Mapped(name, events.toString(), fault == null ? null : explain(fault));
    }

    private List<Scope> scopes(Map<String, String> parts, List<Json> messages) throws Misfit {
        List<Scope> scopes = new ArrayList<>();
        for (Json message : messages) {
            Scope whole = new Scope(parts, message, message);
            if (each == null) {
                scopes.add(whole);
            } else if (each.require(whole).isArray()) {
                each.require(whole).items().forEach(item -> scopes.add(new Scope(parts, message, item)));
            } else {
                throw new Misfit(each + " is not an array");
            }
        }
        return scopes;
    }

    /** Devices often send only the measurements that changed, so any one of them will do. */
    private String lines(Scope scope, Instant arrival) throws Misfit {
        StringBuilder lines = new StringBuilder();
        Json time = clock.time(scope, arrival);
        String name = node.fill(scope);
        for (Reading reading : readings) {
            Json value = reading.value().find(scope);
            if (value != null) {
                NamePattern measurement = reading.measurement();
                lines.append(line(time, name, measurement == null ? null : measurement.fill(scope), value));
            }
        }
        if (lines.isEmpty()) {
            throw new Misfit("the message has no "
                    + readings.stream()
                            .map(reading -> reading.value().toString())
                            .collect(Collectors.joining(" or ")));
        }
        return lines.toString();
    }

    private static String line(Json time, String node, @Nullable String measurement, Json value) {
        StringWriter line = new StringWriter();
        try (JsonGenerator out = Payloads.JSON.createGenerator(line)) {
            out.writeStartObject();
            out.writeFieldName("time");
            time.write(out);
            out.writeStringField("node", node);
            if (measurement != null) {
                out.writeStringField("measurement", measurement);
            }
            out.writeFieldName("value");
            value.write(out);
            out.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line + "\n";
    }

    private String explain(@Nullable String reason) {
        return reason + " (mapping for " + topic + ")";
    }
}
