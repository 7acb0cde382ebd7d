package org.fovea.focus.internal;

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
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.ValueCodec;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionAction;
import org.fovea.api.model.Indication;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.EncodedValue;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** Copies a context into and out of the form that it has between iterations, and refuses what is not plain data. */
final class PlainData {
    private static final int MAX_DEPTH = 64;
    private static final int CHARACTERS_PER_VALUE = 100;
    private static final Set<Class<?>> IMMUTABLE = Set.of(
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class,
            TimeFrame.class,
            Indication.class,
            AreaRegistration.class,
            CollisionAction.class);

    private final Functions functions;
    private final Budgets budgets;

    PlainData(Functions functions, Budgets budgets) {
        this.functions = functions;
        this.budgets = budgets;
    }

    Map<String, @Nullable Object> freeze(Map<String, @Nullable Object> variables) {
        return Collections.unmodifiableMap(new Copy(true).all(variables));
    }

    @Nullable
    Object freeze(String name, @Nullable Object value) {
        return new Copy(true).variable(name, value);
    }

    Map<String, @Nullable Object> thaw(Map<String, @Nullable Object> frozen) {
        return new Copy(false).all(frozen);
    }

    @Nullable
    Object thaw(String name, @Nullable Object frozen) {
        return new Copy(false).variable(name, frozen);
    }

    /** One deep copy. Collections keep their order and the kind that decides which methods they have. */
    private final class Copy {
        private final boolean freezing;
        private String name = "";
        private long size;

        Copy(boolean freezing) {
            this.freezing = freezing;
        }

        Map<String, @Nullable Object> all(Map<String, @Nullable Object> variables) {
            Map<String, @Nullable Object> copy = new LinkedHashMap<>();
            variables.forEach((key, value) -> copy.put(key, variable(key, value)));
            return copy;
        }

        @Nullable
        Object variable(String variable, @Nullable Object value) {
            name = variable;
            try {
                return of(value, 0);
            } catch (TemplateException e) {
                throw e;
            } catch (RuntimeException e) {
                // A codec is a scenario's code, so its fault costs one situation and not the run.
                throw new TemplateException(name + " cannot be copied: " + e);
            }
        }

        private @Nullable Object of(@Nullable Object value, int depth) {
            count(value, depth);
            if (value == null || value instanceof String || IMMUTABLE.contains(value.getClass())) {
                return value;
            }
            if (value instanceof Area area) {
                return area.copy();
            }
            if (value instanceof MeasurementEvent event) {
                return new MeasurementEvent(
                        event.getNode(), event.getTimestamp(), event.getValue(), of(event.payload(), depth + 1));
            }
            if (value instanceof Collection<?> collection) {
                Collection<@Nullable Object> copy = emptyLike(collection);
                collection.forEach(member -> copy.add(of(member, depth + 1)));
                return copy;
            }
            if (value instanceof Map<?, ?> map) {
                Map<@Nullable Object, @Nullable Object> copy =
                        map instanceof SortedMap<?, ?> sorted && sorted.comparator() == null
                                ? new TreeMap<>()
                                : new LinkedHashMap<>();
                map.forEach((key, member) -> copy.put(of(key, depth + 1), of(member, depth + 1)));
                return copy;
            }
            return value.getClass().isArray() ? array(value, depth) : coded(value, depth);
        }

        private void count(@Nullable Object value, int depth) {
            size += 1
                    + (value instanceof String text
                            ? text.length() / CHARACTERS_PER_VALUE
                            : value instanceof Area area ? area.size() : 0);
            if (freezing && size > budgets.contextSize()) {
                throw new TemplateException(
                        "the context holds more than " + budgets.contextSize() + " values, counting " + name);
            }
            if (depth > MAX_DEPTH) {
                throw new TemplateException(name + " contains itself, or is nested more than " + MAX_DEPTH + " deep");
            }
        }

        private Object array(Object array, int depth) {
            Class<?> member = array.getClass().getComponentType();
            int length = Array.getLength(array);
            Object copy = Array.newInstance(isPlain(member) ? member : Object.class, length);
            for (int i = 0; i < length; i++) {
                Array.set(copy, i, of(Array.get(array, i), depth + 1));
            }
            return copy;
        }

        private Object coded(Object value, int depth) {
            String type = value instanceof EncodedValue encoded
                    ? encoded.type()
                    : value.getClass().getName();
            ValueCodec<?> codec = functions.codec(type);
            if (codec == null) {
                throw new TemplateException(
                        name + " holds a " + type
                                + ", which is not plain data; keep numbers, text, lists, sets and maps, or use a local variable without $$");
            }
            if (value instanceof EncodedValue encoded) {
                return codec.decode(Objects.requireNonNull(of(encoded.data(), depth + 1)));
            }
            return new EncodedValue(type, of(encode(codec, value), depth + 1));
        }
    }

    private static boolean isPlain(Class<?> type) {
        return type.isPrimitive()
                || type == String.class
                || IMMUTABLE.contains(type)
                || (type.isArray() && isPlain(type.getComponentType()));
    }

    @SuppressWarnings("JdkObsolete") // Only LinkedList is both a list and a queue, and takes null.
    private static Collection<@Nullable Object> emptyLike(Collection<?> collection) {
        if (collection instanceof SortedSet<?> sorted && sorted.comparator() == null) {
            return new TreeSet<>();
        }
        if (collection instanceof Set<?>) {
            return new LinkedHashSet<>();
        }
        return collection instanceof Deque<?> ? new LinkedList<>() : new ArrayList<>(collection.size());
    }

    private static <T> Object encode(ValueCodec<T> codec, Object value) {
        return codec.encode(codec.type().cast(value));
    }
}
