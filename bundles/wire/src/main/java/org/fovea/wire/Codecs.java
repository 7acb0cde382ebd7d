package org.fovea.wire;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Area;
import org.fovea.api.partition.PartRaised;
import org.fovea.api.source.Document;
import org.fovea.api.topology.TopologyState;
import org.jspecify.annotations.Nullable;

/** Finds the codec of a declared type. */
final class Codecs {
    private static final Map<Type, Codec> BASIC = new HashMap<>();

    static {
        add(Object.class, PlainFormat::write, PlainFormat::read);
        add(String.class, Encoder::text, Decoder::text);
        add(byte[].class, Encoder::bytes, Decoder::bytes);
        BASIC.put(boolean.class, add(Boolean.class, Encoder::flag, Decoder::flag));
        BASIC.put(int.class, add(Integer.class, (out, value) -> out.number(value), Decoder::count));
        BASIC.put(long.class, add(Long.class, Encoder::number, Decoder::number));
        BASIC.put(double.class, add(Double.class, Encoder::real, Decoder::real));
        BASIC.put(void.class, add(Void.class, (out, value) -> {}, in -> null));
        add(Duration.class, (out, value) -> out.text(value.toString()), in -> Duration.parse(in.text()));
        add(Instant.class, (out, value) -> out.text(value.toString()), in -> Instant.parse(in.text()));
        add(Area.class, ModelFormat::write, ModelFormat::area);
        add(TopologyState.class, ModelFormat::write, ModelFormat::topology);
        add(PartRaised.class, PhaseOneFormat::write, PhaseOneFormat::raised);
        add(EventBatch.class, EventFormat::write, EventFormat::read);
        add(Document.class, SourceFormat::write, SourceFormat::document);
    }

    private Codecs() {}

    private static <T> Codec add(
            Class<T> type, BiConsumer<Encoder, T> writer, Function<Decoder, @Nullable Object> reader) {
        Codec codec = new Codec(
                type.getSimpleName().hashCode(), (out, value) -> writer.accept(out, type.cast(value)), reader);
        BASIC.put(type, codec);
        return codec;
    }

    static Codec of(Type type) {
        Codec basic = BASIC.get(type);
        if (basic != null) {
            return basic;
        }
        if (type instanceof ParameterizedType generic) {
            return container(
                    generic.getRawType(),
                    Stream.of(generic.getActualTypeArguments()).map(Codecs::of).toList());
        }
        if (type instanceof Class<?> plain && plain.isEnum()) {
            List<?> constants = List.of(plain.getEnumConstants());
            return new Codec(
                    constants.toString().hashCode(),
                    (out, value) -> out.number(constants.indexOf(value)),
                    in -> constants.get(in.count()));
        }
        if (type instanceof Class<?> plain && plain.isRecord()) {
            return record(plain);
        }
        if (type instanceof Class<?> plain && plain.isSealed()) {
            return choice(plain);
        }
        throw notAValue(type);
    }

    private static Codec container(Type raw, List<Codec> parts) {
        int shape = Codec.shapeOf(raw.getTypeName(), parts);
        Codec member = parts.get(0);
        BiConsumer<Encoder, Object> members =
                (out, value) -> out.list((Collection<?>) value, each -> member.write(out, each));
        if (raw.equals(List.class)) {
            return new Codec(shape, members, in -> Collections.unmodifiableList(fill(new ArrayList<>(), in, member)));
        }
        if (raw.equals(Set.class)) {
            return new Codec(
                    shape, members, in -> Collections.unmodifiableSet(fill(new LinkedHashSet<>(), in, member)));
        }
        if (raw.equals(Optional.class)) {
            return new Codec(
                    shape,
                    (out, value) -> member.write(out, ((Optional<?>) value).orElse(null)),
                    in -> Optional.ofNullable(member.read(in)));
        }
        if (raw.equals(Map.class)) {
            return map(shape, member, parts.get(1));
        }
        throw notAValue(raw);
    }

    private static <C extends Collection<@Nullable Object>> C fill(C members, Decoder in, Codec member) {
        for (int left = in.count(); left > 0; left--) {
            members.add(member.read(in));
        }
        return members;
    }

    private static Codec map(int shape, Codec keys, Codec values) {
        return new Codec(
                shape,
                (out, map) -> out.list(((Map<?, ?>) map).entrySet(), entry -> {
                    keys.write(out, entry.getKey());
                    values.write(out, entry.getValue());
                }),
                in -> {
                    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
                    for (int left = in.count(); left > 0; left--) {
                        map.put(keys.read(in), values.read(in));
                    }
                    return Collections.unmodifiableMap(map);
                });
    }

    private static Codec choice(Class<?> sealed) {
        List<Class<?>> kinds = Stream.of(sealed.getPermittedSubclasses())
                .sorted(Comparator.comparing(Class::getName))
                .toList();
        List<Codec> codecs = kinds.stream().map(Codecs::of).toList();
        return new Codec(
                Codec.shapeOf("choice", codecs),
                (out, value) -> {
                    int kind = kinds.indexOf(value.getClass());
                    out.number(kind);
                    codecs.get(kind).write(out, value);
                },
                in -> codecs.get(in.count()).read(in));
    }

    private static Codec record(Class<?> type) {
        List<RecordComponent> parts = List.of(type.getRecordComponents());
        List<Codec> codecs =
                parts.stream().map(part -> of(part.getGenericType())).toList();
        List<Method> accessors =
                parts.stream().map(RecordComponent::getAccessor).toList();
        Constructor<?> constructor = (Constructor<?>) reflect(() -> type.getDeclaredConstructor(
                parts.stream().map(RecordComponent::getType).toArray(Class<?>[]::new)));
        Objects.requireNonNull(constructor).setAccessible(true);
        accessors.forEach(accessor -> accessor.setAccessible(true));
        return new Codec(
                Codec.shapeOf(
                        parts.stream().map(RecordComponent::getName).toList().toString(), codecs),
                (out, value) -> {
                    for (int i = 0; i < codecs.size(); i++) {
                        Method accessor = accessors.get(i);
                        codecs.get(i).write(out, reflect(() -> accessor.invoke(value)));
                    }
                },
                in -> {
                    @Nullable Object[] values = new Object[codecs.size()];
                    for (int i = 0; i < values.length; i++) {
                        values[i] = codecs.get(i).read(in);
                    }
                    return reflect(() -> constructor.newInstance(values));
                });
    }

    private interface Reflection {
        @Nullable
        Object run() throws ReflectiveOperationException;
    }

    private static @Nullable Object reflect(Reflection step) {
        try {
            return step.run();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("a record refuses its parts: " + e.getCause(), e);
        }
    }

    private static IllegalArgumentException notAValue(Type type) {
        return new IllegalArgumentException(type.getTypeName() + " is not a value, and cannot be sent");
    }
}
