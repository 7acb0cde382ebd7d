package org.fovea.rules.internal.type;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.fovea.api.model.Times;
import org.jspecify.annotations.Nullable;

/** Compares and shows values: null, String, Long, Double, Boolean, Instant, Duration, events, lists and maps. */
public final class Values {
    private static final String[] UNITS = {"d", "h", "m", "s", "ms"};
    private static final long[] UNIT_MILLIS = {86_400_000, 3_600_000, 60_000, 1000, 1};
    private static final int LONGEST_TEXT = 1_000_000;

    private Values() {}

    /** A value whose {@code equals} is the language's equality, by which 2 is 2.0. */
    public static @Nullable Object key(@Nullable Object value) {
        if (value instanceof Double number && number == Math.rint(number) && Math.abs(number) < 0x1p63) {
            return number.longValue();
        }
        if (value instanceof TypedEvent event) {
            return Arrays.asList(event.id(), event.time(), key(event.attributes()));
        }
        return value instanceof List || value instanceof Map ? mapped(value, Values::key) : value;
    }

    public static boolean equal(@Nullable Object left, @Nullable Object right) {
        return Objects.equals(key(left), key(right));
    }

    public static int compare(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Long one && right instanceof Long other) {
            return Long.compare(one, other);
        }
        if (left instanceof Number one && right instanceof Number other) {
            // Adding zero makes the two zeros one.
            return Double.compare(one.doubleValue() + 0.0, other.doubleValue() + 0.0);
        }
        if (left instanceof Instant one && right instanceof Instant other) {
            return one.compareTo(other);
        }
        if (left instanceof Duration one && right instanceof Duration other) {
            return one.compareTo(other);
        }
        throw new Failure("cannot compare " + shown(left) + " with " + shown(right));
    }

    public static boolean contains(@Nullable Object whole, @Nullable Object part) {
        if (whole instanceof String text && part instanceof String piece) {
            return text.contains(piece);
        }
        if (whole instanceof Map<?, ?> map) {
            return contains(new ArrayList<>(map.keySet()), part);
        }
        if (whole instanceof List<?> list) {
            List<?> members = (List<?>) Objects.requireNonNull(key(list));
            return members.contains(key(part))
                    || (key(part) instanceof List<?> parts && new HashSet<>(members).containsAll(parts));
        }
        return false;
    }

    /** As it reads within a text. */
    public static String text(@Nullable Object value) {
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        if (value instanceof Duration span) {
            return duration(span.toMillis());
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Values::text).collect(Collectors.joining(", "));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> text(entry.getKey()) + ": " + text(entry.getValue()))
                    .collect(Collectors.joining(", "));
        }
        if (value instanceof TypedEvent event) {
            return event.type() + " (" + text(event.attributes()) + ")";
        }
        return Objects.toString(value, "");
    }

    /** Refuses a length of text before it is built. */
    public static void allowText(long length) {
        if (length > LONGEST_TEXT) {
            throw new Failure("a text may have 1,000,000 characters");
        }
    }

    public static String joined(Iterable<?> parts, String separator) {
        StringJoiner joined = new StringJoiner(separator);
        for (Object part : parts) {
            allowText(joined.add(text(part)).length());
        }
        return joined.toString();
    }

    /** As it reads within a message. */
    public static String shown(@Nullable Object value) {
        String text = value == null ? "null" : text(value);
        text = text.length() > 60 ? text.substring(0, 60) + "..." : text;
        if (value instanceof List || value instanceof Map) {
            return "[" + text + "]";
        }
        return value instanceof String ? '"' + text + '"' : text;
    }

    private static String duration(long millis) {
        StringBuilder text = new StringBuilder(millis < 0 ? "-" : "");
        long rest = Math.abs(millis);
        for (int unit = 0; unit < UNITS.length; unit++) {
            if (rest >= UNIT_MILLIS[unit]) {
                text.append(rest / UNIT_MILLIS[unit]).append(UNITS[unit]);
                rest %= UNIT_MILLIS[unit];
            }
        }
        return millis == 0 ? "0s" : text.toString();
    }

    /** As the logs have it: times and durations in seconds, events as maps, and keys as text. */
    public static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Instant time) {
            return Times.seconds(time.toEpochMilli());
        }
        if (value instanceof Duration span) {
            return Times.seconds(span.toMillis());
        }
        if (value instanceof TypedEvent event) {
            return plainMap(event.attributes());
        }
        if (value instanceof Map<?, ?> map) {
            return plainMap(map);
        }
        return value instanceof List ? mapped(value, Values::plain) : value;
    }

    public static Map<String, @Nullable Object> plainMap(Map<?, ?> map) {
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        map.forEach((key, member) -> plain.put(text(key), plain(member)));
        return plain;
    }

    /** As a person would give it in a rule: times and durations as text. */
    public static @Nullable Object constant(@Nullable Object value) {
        if (value instanceof Instant || value instanceof Duration) {
            return text(value);
        }
        return value instanceof List ? mapped(value, Values::constant) : plain(value);
    }

    /** A list or a map with each part changed. */
    static Object mapped(Object parts, Function<@Nullable Object, @Nullable Object> change) {
        if (parts instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> changed = new LinkedHashMap<>();
            map.forEach((key, member) -> changed.put(change.apply(key), change.apply(member)));
            return changed;
        }
        List<@Nullable Object> changed = new ArrayList<>();
        ((Collection<?>) parts).forEach(member -> changed.add(change.apply(member)));
        return changed;
    }
}
