package org.fovea.api.engine;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.fovea.api.processing.EncodedValue;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** Turns objects of a template's or a library's own types into plain data and back, so that a snapshot can hold them. */
public final class Facts {
    private Facts() {}

    /** Whether a value is an enum's constant, a record, or has a constructor without arguments, and is not Java's own. */
    public static boolean isFact(Object value) {
        Class<?> type = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        return !isJavasOwn(type)
                && !type.isSynthetic()
                && !type.isAnonymousClass()
                && (type.isEnum() || type.isRecord() || hasBareConstructor(type));
    }

    /** A fact's fields by name, each made plain by the given function. */
    public static EncodedValue encode(Object fact, Function<@Nullable Object, @Nullable Object> plain) {
        if (fact instanceof Enum<?> constant) {
            return new EncodedValue(constant.getDeclaringClass().getName(), constant.name());
        }
        Map<String, @Nullable Object> values = new TreeMap<>();
        try {
            for (Field field : fields(fact.getClass())) {
                values.put(field.getName(), plain.apply(field.get(fact)));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return new EncodedValue(fact.getClass().getName(), values);
    }

    /** The value with every fact in it made anew, of the types that a loader has. */
    public static @Nullable Object decode(@Nullable Object value, ClassLoader loader) {
        if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> decoded = new LinkedHashMap<>();
            map.forEach((key, member) -> decoded.put(decode(key, loader), decode(member, loader)));
            return decoded;
        }
        if (value instanceof Collection<?> members) {
            Collection<@Nullable Object> decoded = members instanceof Set ? new LinkedHashSet<>() : new ArrayList<>();
            members.forEach(member -> decoded.add(decode(member, loader)));
            return decoded;
        }
        if (!(value instanceof EncodedValue fact)) {
            return value;
        }
        try {
            return make(Class.forName(fact.type(), true, loader), Objects.requireNonNull(decode(fact.data(), loader)));
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            throw new TemplateException("a published " + fact.type() + " cannot be restored: " + e);
        }
    }

    private static Object make(Class<?> type, Object data) throws ReflectiveOperationException {
        if (!(data instanceof Map<?, ?> values)) {
            return type.getField(data.toString()).get(null);
        }
        RecordComponent[] parts = type.isRecord() ? type.getRecordComponents() : new RecordComponent[0];
        Constructor<?> constructor = type.getDeclaredConstructor(
                Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
        constructor.setAccessible(true);
        Object fact = constructor.newInstance(
                Arrays.stream(parts).map(part -> values.get(part.getName())).toArray());
        for (Field field : type.isRecord() ? List.<Field>of() : fields(type)) {
            field.set(fact, values.get(field.getName()));
        }
        return fact;
    }

    private static List<Field> fields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; owner != null && !isJavasOwn(owner); owner = owner.getSuperclass()) {
            Arrays.stream(owner.getDeclaredFields())
                    .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                    .forEach(fields::add);
        }
        return fields;
    }

    private static boolean hasBareConstructor(Class<?> type) {
        return Arrays.stream(type.getDeclaredConstructors())
                .anyMatch(constructor -> constructor.getParameterCount() == 0);
    }

    private static boolean isJavasOwn(Class<?> type) {
        return type.getModule().isNamed();
    }
}
