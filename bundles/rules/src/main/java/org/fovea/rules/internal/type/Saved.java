package org.fovea.rules.internal.type;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/** Values as a snapshot holds them. A map with one marked key stands for a time, a duration, a map or an event. */
public final class Saved {
    private final Map<String, EventType> types;

    /** Reads back into these types. An event keeps those of its attributes that still fit. */
    public Saved(Map<String, EventType> types) {
        this.types = types;
    }

    public static @Nullable Object write(@Nullable Object value) {
        if (value instanceof Instant time) {
            return Map.of("time", time.toEpochMilli());
        }
        if (value instanceof Duration span) {
            return Map.of("duration", span.toMillis());
        }
        if (value instanceof TypedEvent event) {
            List<@Nullable Object> parts = Arrays.asList(
                    event.type().name(), event.serial(), event.id(), event.time(), write(event.attributes()));
            return Map.of("event", parts);
        }
        if (value instanceof Map) {
            return Map.of("map", pairs((Map<?, ?>) value));
        }
        return value instanceof Collection ? Values.mapped(value, Saved::write) : value;
    }

    private static List<@Nullable Object> pairs(Map<?, ?> map) {
        List<@Nullable Object> pairs = new ArrayList<>();
        map.forEach((key, member) -> {
            pairs.add(write(key));
            pairs.add(write(member));
        });
        return pairs;
    }

    public @Nullable Object read(@Nullable Object data) {
        if (!(data instanceof Map<?, ?> marked)) {
            return data instanceof List ? Values.mapped(data, this::read) : data;
        }
        Map.Entry<?, ?> entry = marked.entrySet().iterator().next();
        return switch (text(entry.getKey())) {
            case "time" -> Instant.ofEpochMilli(number(entry.getValue()));
            case "duration" -> Duration.ofMillis(number(entry.getValue()));
            case "event" -> event(list(entry.getValue()));
            default -> entries(list(entry.getValue()));
        };
    }

    /** For a map whose keys are text. */
    public Map<String, @Nullable Object> readMap(@Nullable Object data) {
        Map<String, @Nullable Object> named = new LinkedHashMap<>();
        map(read(data)).forEach((name, value) -> named.put(text(name), value));
        return named;
    }

    private Object entries(List<?> pairs) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.size(); i += 2) {
            map.put(read(pairs.get(i)), read(pairs.get(i + 1)));
        }
        return map;
    }

    private @Nullable TypedEvent event(List<?> parts) {
        EventType type = types.get(text(parts.get(0)));
        if (type == null) {
            return null;
        }
        Map<String, @Nullable Object> attributes = readMap(parts.get(4));
        @Nullable Object[] values = new Object[type.size()];
        for (EventType.Attribute attribute : type.givenAttributes()) {
            values[attribute.index()] = fitting(attribute.type(), attributes.get(attribute.name()));
        }
        return new TypedEvent(type, number(parts.get(1)), text(parts.get(2)), number(parts.get(3)), values);
    }

    /** Null if the value is no longer of its type. */
    public static @Nullable Object fitting(ValueType type, @Nullable Object value) {
        try {
            return Conversion.to(type, value);
        } catch (Failure changed) {
            return null;
        }
    }

    public static List<?> list(@Nullable Object data) {
        return data == null ? List.of() : (List<?>) data;
    }

    public static Map<?, ?> map(@Nullable Object data) {
        return data == null ? Map.of() : (Map<?, ?>) data;
    }

    public static long number(@Nullable Object data) {
        return ((Number) Objects.requireNonNull(data)).longValue();
    }

    public static String text(@Nullable Object data) {
        return (String) Objects.requireNonNull(data);
    }

    /** A short name for a declaration, to tell whether saved state still fits it. */
    public static String fingerprint(@Nullable Object declaration) {
        byte[] text = String.valueOf(declaration).getBytes(StandardCharsets.UTF_8);
        return new Document("", text).sha256().substring(0, 24);
    }
}
