package org.fovea.focus.internal;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.processing.EncodedValue;
import org.jspecify.annotations.Nullable;

/** Turns a variable into what a result carries: null, booleans, numbers, text, lists, and maps with text keys. */
final class PublishedValues {
    private final PlainData data;

    PublishedValues(PlainData data) {
        this.data = data;
    }

    @Nullable
    Object of(String name, @Nullable Object value) {
        return convert(data.freeze(name, value));
    }

    private static @Nullable Object convert(@Nullable Object value) {
        if (value == null || value instanceof Boolean || value instanceof Number) {
            return value;
        }
        if (value instanceof Collection<?> collection) {
            List<@Nullable Object> members = new ArrayList<>();
            collection.forEach(member -> members.add(convert(member)));
            if (value instanceof Set<?>) {
                members.sort(NaturalOrder::compareValues);
            }
            return members;
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> fields = new TreeMap<>(NaturalOrder::compare);
            map.forEach((key, member) -> fields.put(String.valueOf(convert(key)), convert(member)));
            return fields;
        }
        if (value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> convert(Array.get(value, i)))
                    .toList();
        }
        return value instanceof EncodedValue encoded ? convert(encoded.data()) : modelValue(value);
    }

    private static @Nullable Object modelValue(Object value) {
        if (value instanceof TimeFrame frame) {
            return convert(Map.of("start", frame.getStartTime(), "end", frame.getEndTime()));
        }
        if (value instanceof Indication indication) {
            return convert(Map.of("time", indication.getTime(), "nodes", indication.nodes()));
        }
        if (value instanceof AreaRegistration held) {
            return convert(Map.of(
                    "situation",
                    held.situation(),
                    "frame",
                    held.frame(),
                    "locked",
                    held.locked(),
                    "focus",
                    held.focus()));
        }
        if (value instanceof MeasurementEvent event) {
            return convert(Map.of(
                    "node",
                    event.getNode(),
                    "time",
                    Times.seconds(event.getTimestamp()),
                    "value",
                    Objects.requireNonNullElse(event.payload(), event.getValue())));
        }
        return value.toString();
    }
}
