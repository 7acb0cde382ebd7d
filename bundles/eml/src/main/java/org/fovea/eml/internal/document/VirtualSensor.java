package org.fovea.eml.internal.document;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.engine.Output;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.Message;
import org.fovea.eml.internal.filter.Problems;
import org.fovea.eml.internal.observation.ObservationWriter;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Nil;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Units;
import org.jspecify.annotations.Nullable;

/**
 * The ports of a sensor whose method is a network of patterns.
 *
 * @param inputs the observed property that each input takes
 */
public record VirtualSensor(String id, Map<String, String> inputs, Map<String, Port> outputs, SourcePosition position) {
    /** What its observations are sent under. */
    private static final String TOPIC = "{http://www.opengis.net/ses/topics}Measurements";

    /** An output, with its observed property, and its unit or else the empty text. */
    public record Port(String definition, String unit, SourcePosition position) {}

    public boolean takes(String input, Event event) {
        return event.text(Event.OBSERVED_PROPERTY).equals(inputs.get(input));
    }

    public boolean feeds(VirtualSensor other) {
        return outputs.values().stream().anyMatch(port -> other.inputs.containsValue(port.definition()));
    }

    /** A result as an observation of this sensor. Null if it does not fit the output's unit. */
    public @Nullable Event observe(Output output, Problems problems) {
        Port port = Objects.requireNonNull(outputs.get(output.name()));
        Object value = output.value();
        Map<String, Object> properties = new LinkedHashMap<>();
        properties.put(Event.VALUE, value == null ? new Nil("") : value);
        if (value instanceof Quantity quantity && !port.unit().isEmpty()) {
            // Counts and the results of plug-ins are in base units already.
            BigDecimal amount = Units.express(quantity, port.unit());
            if (amount == null) {
                problems.error(
                        port.position(), "a result in " + quantity.dimension() + " cannot be given in " + port.unit());
                return null;
            }
            properties.put(Event.VALUE, Units.toBase(amount, port.unit()));
            properties.put(Event.REPORTED_VALUE, Quantity.bare(amount));
            properties.put(Event.REPORTED_UNIT, port.unit());
        }
        properties.put(Event.SENSOR, id);
        properties.put(Event.OBSERVED_PROPERTY, port.definition());
        for (String name : List.of(Event.FEATURE, Event.GEOMETRY)) {
            Optional.ofNullable(output.event().property(name)).ifPresent(kept -> properties.put(name, kept));
        }
        properties.putIfAbsent(port.definition(), properties.get(Event.VALUE));
        Interval time = output.event().time();
        String xml = ObservationWriter.write(Event.external(id, time, properties, Message.NONE));
        return new Event(
                0,
                id,
                time,
                properties,
                new Message(List.of(xml), TOPIC, false),
                output.event().causes());
    }
}
