package org.fovea.rules.internal.type;

import java.lang.reflect.Array;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fovea.api.model.Instants;
import org.fovea.api.model.Times;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Makes a value of a given type from what an event, a function or a person gives. */
public final class Conversion {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30})([eE][-+]?\\d{1,3})?");
    private static final Map<String, Boolean> TRUTHS =
            Map.of("true", true, "yes", true, "on", true, "false", false, "no", false, "off", false);

    private Conversion() {}

    /** Reports a misfit at its place. */
    public static @Nullable Object read(ValueType type, YamlNode node) {
        try {
            return typed(type, node.data());
        } catch (Failure misfit) {
            throw node.error("wrong-value", misfit.problem());
        }
    }

    /** For what a person typed, who may have had any unit in mind for a bare number. */
    public static @Nullable Object typed(ValueType type, @Nullable Object data) {
        if (type == Basic.DURATION && number(data) != null && !Values.equal(number(data), 0L)) {
            throw misfit(type, data);
        }
        return to(type, data);
    }

    /** Throws a Failure if it does not fit. A number is seconds where a time or a duration is wanted. */
    public static @Nullable Object to(ValueType type, @Nullable Object data) {
        if (data == null || (data instanceof Double number && number.isNaN())) {
            return null;
        }
        Object value;
        if (type instanceof ValueType.ListOf list) {
            Object members = natural(data);
            value = members instanceof List ? Values.mapped(members, member -> to(list.element(), member)) : null;
        } else if (type instanceof ValueType.MapOf map) {
            value = data instanceof Map<?, ?> entries ? map(map, entries) : null;
        } else if (type instanceof EventType event) {
            value = event(event, data);
        } else {
            value = basic((Basic) type, natural(data));
        }
        if (value == null) {
            throw misfit(type, data);
        }
        return value;
    }

    private static @Nullable Object basic(Basic type, @Nullable Object data) {
        return switch (type) {
            case ANY, NOTHING -> data;
            case STRING -> data instanceof List || data instanceof Map ? null : Values.text(data);
            case BOOLEAN -> TRUTHS.get(Values.text(data).toLowerCase(Locale.ROOT));
            case INTEGER -> Values.key(number(data)) instanceof Long whole ? whole : null;
            case FLOAT -> real(data);
            case TIME -> data instanceof Instant ? data : time(data);
            case DURATION -> data instanceof Duration ? data : duration(data);
        };
    }

    private static @Nullable Double real(@Nullable Object data) {
        Number number = number(data);
        return number == null ? null : Double.valueOf(number.doubleValue());
    }

    private static @Nullable Number number(@Nullable Object data) {
        if (data instanceof String text && NUMBER.matcher(text.strip()).matches()) {
            if (text.strip().matches("[-+]?\\d{1,18}")) {
                return Long.valueOf(text.strip());
            }
            Double number = Double.valueOf(text);
            return Double.isFinite(number) ? number : null;
        }
        return data instanceof Number number ? number : null;
    }

    private static @Nullable Instant time(@Nullable Object data) {
        if (data instanceof String text) {
            return Instants.parse(text.strip()).map(Instant::ofEpochMilli).orElse(null);
        }
        Duration sinceEpoch = duration(data);
        return sinceEpoch == null ? null : Instant.EPOCH.plus(sinceEpoch);
    }

    private static @Nullable Duration duration(@Nullable Object data) {
        Number seconds = number(data);
        if (seconds != null) {
            double millis = seconds.doubleValue() * 1000;
            return Math.abs(millis) <= (double) Times.LIMIT ? Duration.ofMillis(Math.round(millis)) : null;
        }
        return data instanceof String text
                ? Times.duration(text.replace(" ", "")).orElse(null)
                : null;
    }

    private static Object map(ValueType.MapOf type, Map<?, ?> entries) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        entries.forEach((key, member) -> map.put(to(type.key(), key), to(type.value(), member)));
        return map;
    }

    private static @Nullable TypedEvent event(EventType type, Object data) {
        if (data instanceof TypedEvent event) {
            return event.type().conformsTo(type) ? event : null;
        }
        if (!(data instanceof Map<?, ?> fields)) {
            return null;
        }
        @Nullable Object[] values = new Object[type.size()];
        for (EventType.Attribute attribute : type.givenAttributes()) {
            values[attribute.index()] = to(attribute.type(), fields.get(attribute.name()));
        }
        Instant time = fields.get("time") instanceof Instant given ? given : time(fields.get("time"));
        return new TypedEvent(type, 0, Values.text(fields.get("id")), time == null ? 0 : time.toEpochMilli(), values);
    }

    /** Java's other numbers, texts and collections as the language's. */
    private static @Nullable Object natural(@Nullable Object data) {
        if (data == null || data instanceof String || data instanceof Long || data instanceof Boolean) {
            return data;
        }
        if (data instanceof Integer || data instanceof Short || data instanceof Byte) {
            return ((Number) data).longValue();
        }
        if (data instanceof Number number) {
            return Double.isFinite(number.doubleValue()) ? Double.valueOf(number.doubleValue()) : null;
        }
        if (data instanceof Collection || data instanceof Map) {
            return Values.mapped(data, Conversion::natural);
        }
        if (data.getClass().isArray()) {
            return natural(IntStream.range(0, Array.getLength(data))
                    .mapToObj(index -> Array.get(data, index))
                    .toList());
        }
        if (data instanceof Instant || data instanceof Duration || data instanceof TypedEvent) {
            return data;
        }
        if (data instanceof CharSequence || data instanceof Character || data instanceof Enum) {
            return data.toString();
        }
        throw new Failure("an expression cannot hold a " + data.getClass().getSimpleName());
    }

    private static Failure misfit(ValueType type, @Nullable Object data) {
        String wanted = switch (type.toString()) {
            case "integer" -> "a whole number";
            case "float" -> "a number";
            case "boolean" -> "true or false";
            case "time" -> "a time such as 2024-02-29T16:08:00Z";
            case "duration" -> "a duration such as 90s, 15m or 2h";
            default -> "a " + type;
        };
        String found = data instanceof Double number && number.isInfinite() ? "infinity" : Values.shown(data);
        return new Failure("expected " + wanted + ", but found " + found);
    }
}
