package org.fovea.wire;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.events.Event;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionAction;
import org.fovea.api.model.Indication;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.EncodedValue;
import org.jspecify.annotations.Nullable;

/** Plain data. Each value comes back as the very type it had, since a template's arithmetic and methods depend on that. */
public final class PlainFormat {
    private static final int NULL = -1;
    private static final int ARRAY = -2;

    /** A kind's place is its tag in the store, so add only at the end. The first that fits is taken. */
    private static final List<Kind<?>> KINDS = List.of(
            new Kind<>(String.class, Encoder::text, Decoder::text),
            new Kind<>(Double.class, Encoder::real, Decoder::real),
            new Kind<>(Long.class, Encoder::number, Decoder::number),
            new Kind<>(Integer.class, (out, value) -> out.number(value), Decoder::count),
            new Kind<>(Boolean.class, Encoder::flag, Decoder::flag),
            new Kind<>(Float.class, (out, value) -> out.real(value), in -> (float) in.real()),
            new Kind<>(Short.class, (out, value) -> out.number(value), in -> (short) in.number()),
            new Kind<>(Byte.class, (out, value) -> out.number(value), in -> (byte) in.number()),
            new Kind<>(Character.class, (out, value) -> out.number(value), in -> (char) in.number()),
            new Kind<>(BigInteger.class, (out, value) -> out.text(value.toString()), in -> new BigInteger(in.text())),
            new Kind<>(BigDecimal.class, (out, value) -> out.text(value.toString()), in -> new BigDecimal(in.text())),
            new Kind<>(TimeFrame.class, ModelFormat::write, ModelFormat::frame),
            new Kind<>(Indication.class, ModelFormat::write, ModelFormat::indication),
            new Kind<>(AreaRegistration.class, ModelFormat::write, ModelFormat::registration),
            new Kind<>(MeasurementEvent.class, ModelFormat::write, ModelFormat::event),
            new Kind<>(
                    CollisionAction.class,
                    (out, value) -> out.text(value.name()),
                    in -> CollisionAction.valueOf(in.text())),
            new Kind<>(EncodedValue.class, PlainFormat::writeEncoded, in -> new EncodedValue(in.text(), read(in))),
            new Kind<>(
                    Area.class, ModelFormat::write, in -> ModelFormat.area(in).copy()),
            new Kind<>(SortedSet.class, PlainFormat::writeMembers, in -> members(in, new TreeSet<>())),
            new Kind<>(Set.class, PlainFormat::writeMembers, in -> members(in, new LinkedHashSet<>())),
            new Kind<>(Deque.class, PlainFormat::writeMembers, in -> members(in, listAndQueue())),
            new Kind<>(Collection.class, PlainFormat::writeMembers, PlainFormat::list),
            new Kind<>(SortedMap.class, PlainFormat::writeEntries, in -> entries(in, new TreeMap<>())),
            new Kind<>(Map.class, PlainFormat::writeEntries, PlainFormat::map),
            new Kind<>(Event.class, ModelFormat::write, ModelFormat::namedEvent));

    /** Where the search for a value's kind begins. Records and events are common, and stand last. */
    private static final ClassValue<Integer> FIRST_TAG = new ClassValue<>() {
        @Override
        protected Integer computeValue(Class<?> type) {
            return (int) KINDS.stream()
                    .takeWhile(kind -> !kind.type().isAssignableFrom(type))
                    .count();
        }
    };

    /** Looked up here, so that a store cannot name a class to load. */
    private static final Map<String, Class<?>> ARRAY_MEMBERS = Stream.<Class<?>>concat(
                    KINDS.stream().map(Kind::type),
                    Stream.of(
                            Object.class,
                            double.class,
                            long.class,
                            int.class,
                            boolean.class,
                            float.class,
                            short.class,
                            byte.class,
                            char.class))
            .collect(Collectors.toUnmodifiableMap(Class::getSimpleName, type -> type));

    private PlainFormat() {}

    private record Kind<T>(Class<T> type, BiConsumer<Encoder, T> writer, Function<Decoder, T> reader) {
        /** A comparator is code, so a map or set with its own is kept as one in that order. */
        boolean takes(Object value) {
            return type.isInstance(value)
                    && !(type.equals(SortedMap.class) && ((SortedMap<?, ?>) value).comparator() != null)
                    && !(type.equals(SortedSet.class) && ((SortedSet<?>) value).comparator() != null);
        }

        void write(Encoder out, Object value) {
            writer.accept(out, type.cast(value));
        }
    }

    public static void write(Encoder out, @Nullable Object value) {
        if (value == null) {
            out.number(NULL);
            return;
        }
        if (value.getClass().isArray()) {
            writeArray(out, value);
            return;
        }
        for (int tag = FIRST_TAG.get(value.getClass()); tag < KINDS.size(); tag++) {
            if (KINDS.get(tag).takes(value)) {
                out.number(tag);
                KINDS.get(tag).write(out, value);
                return;
            }
        }
        throw new IllegalArgumentException(
                "a " + value.getClass().getName() + " is not plain data, and cannot be stored");
    }

    public static @Nullable Object read(Decoder in) {
        int tag = in.count();
        return switch (tag) {
            case NULL -> null;
            case ARRAY -> array(in);
            default -> KINDS.get(tag).reader().apply(in);
        };
    }

    private static void writeEncoded(Encoder out, EncodedValue value) {
        out.text(value.type());
        write(out, value.data());
    }

    private static void writeMembers(Encoder out, Collection<?> members) {
        out.list(members, member -> write(out, member));
    }

    private static <C extends Collection<@Nullable Object>> C members(Decoder in, C members) {
        for (int left = in.count(); left > 0; left--) {
            members.add(read(in));
        }
        return members;
    }

    private static List<@Nullable Object> list(Decoder in) {
        List<@Nullable Object> list = members(in, new ArrayList<>());
        return in.isUnmodifiable() ? Collections.unmodifiableList(list) : list;
    }

    private static Map<@Nullable Object, @Nullable Object> map(Decoder in) {
        Map<@Nullable Object, @Nullable Object> map = entries(in, new LinkedHashMap<>());
        return in.isUnmodifiable() ? Collections.unmodifiableMap(map) : map;
    }

    @SuppressWarnings("JdkObsolete") // Only LinkedList is both a list and a queue, and takes null.
    private static Deque<@Nullable Object> listAndQueue() {
        return new LinkedList<>();
    }

    private static void writeEntries(Encoder out, Map<?, ?> map) {
        out.list(map.entrySet(), entry -> {
            write(out, entry.getKey());
            write(out, entry.getValue());
        });
    }

    private static <M extends Map<@Nullable Object, @Nullable Object>> M entries(Decoder in, M map) {
        for (int left = in.count(); left > 0; left--) {
            map.put(read(in), read(in));
        }
        return map;
    }

    private static void writeArray(Encoder out, Object array) {
        out.number(ARRAY);
        out.text(array.getClass().getComponentType().getSimpleName());
        out.number(Array.getLength(array));
        for (int i = 0; i < Array.getLength(array); i++) {
            write(out, Array.get(array, i));
        }
    }

    private static Object array(Decoder in) {
        Object array = Array.newInstance(memberType(in.text()), in.fitting(in.count()));
        for (int i = 0; i < Array.getLength(array); i++) {
            Array.set(array, i, read(in));
        }
        return array;
    }

    private static Class<?> memberType(String name) {
        return name.endsWith("[]")
                ? memberType(name.substring(0, name.length() - "[]".length())).arrayType()
                : ARRAY_MEMBERS.getOrDefault(name, Object.class);
    }
}
