package org.fovea.templates.internal.mvel;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.source.TemplateException;
import org.fovea.templates.internal.text.Values;
import org.jspecify.annotations.Nullable;
import org.mvel2.DataConversion;

/**
 * Methods of one name and arity. MVEL keeps the overload that the first call chose, so that {@code Math.max}
 * would round fractions for ever after it had once seen two whole numbers. This chooses anew for each call.
 */
final class Overloads {
    /** Each widens to those after it. */
    private static final List<Class<?>> NUMBERS =
            List.of(Byte.class, Short.class, Integer.class, Long.class, Double.class);

    private static final int AS_SUPERTYPE = 10;
    private static final int CONVERTED = 100;
    private static final int IMPOSSIBLE = 10_000;

    private static final ClassValue<Map<String, List<Method>>> PUBLIC_METHODS = new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> type) {
            return supertypes(type)
                    .filter(each -> Modifier.isPublic(each.getModifiers())
                            && each.getModule().isExported(each.getPackageName()))
                    .distinct()
                    .flatMap(each -> Arrays.stream(each.getDeclaredMethods()))
                    .filter(method -> Modifier.isPublic(method.getModifiers()))
                    .sorted(Comparator.comparing(Method::toString))
                    .collect(Collectors.groupingBy(Method::getName));
        }
    };

    private final List<Method> methods;

    private Overloads(List<Method> methods) {
        this.methods = methods;
    }

    /** Null unless there is a choice to make. */
    static @Nullable Overloads of(Class<?> type, String name, int arity) {
        List<Method> named = Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equals(name) && Modifier.isStatic(method.getModifiers()))
                .sorted(Comparator.comparing(Method::toString))
                .toList();
        List<Method> fitting = named.stream()
                .filter(method -> method.getParameterCount() == arity)
                .toList();
        return fitting.size() > 1 && named.stream().noneMatch(Method::isVarArgs) ? new Overloads(fitting) : null;
    }

    /** An object's methods, as its public supertypes declare them, since its own class may be out of reach. */
    static Overloads of(@Nullable Object receiver, String name, int arity) {
        if (receiver == null) {
            throw new TemplateException(Failures.NULL_VALUE);
        }
        List<Method> fitting = PUBLIC_METHODS.get(receiver.getClass()).getOrDefault(name, List.of()).stream()
                .filter(method -> method.getParameterCount() == arity)
                .toList();
        if (fitting.isEmpty()) {
            throw new TemplateException(Failures.noMember(receiver.getClass().getSimpleName(), name));
        }
        return new Overloads(fitting);
    }

    private static Stream<Class<?>> supertypes(@Nullable Class<?> type) {
        if (type == null) {
            return Stream.empty();
        }
        Stream<Class<?>> above =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()));
        return Stream.concat(Stream.of(type), above.flatMap(Overloads::supertypes));
    }

    /** The receiver is null for a static method. */
    @Nullable
    Object call(@Nullable Object receiver, @Nullable Object... arguments) {
        Method best = Collections.min(methods, Comparator.comparingInt(method -> cost(method, arguments)));
        if (cost(best, arguments) >= IMPOSSIBLE) {
            throw new TemplateException(
                    best.getDeclaringClass().getSimpleName() + "." + best.getName() + " cannot take "
                            + Arrays.stream(arguments).map(Values::describe).collect(Collectors.joining(" and ")));
        }
        Class<?>[] types = best.getParameterTypes();
        Object[] converted = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            converted[i] = cost(types[i], arguments[i]) < CONVERTED
                    ? arguments[i]
                    : DataConversion.convert(arguments[i], types[i]);
        }
        try {
            return best.invoke(receiver, converted);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static int cost(Method method, @Nullable Object[] arguments) {
        Class<?>[] types = method.getParameterTypes();
        return IntStream.range(0, types.length)
                .map(i -> cost(types[i], arguments[i]))
                .sum();
    }

    private static int cost(Class<?> type, @Nullable Object argument) {
        if (argument == null) {
            return type.isPrimitive() ? IMPOSSIBLE : type == Object.class ? 0 : 1;
        }
        Class<?> boxed = MethodType.methodType(type).wrap().returnType();
        if (boxed.isInstance(argument)) {
            return boxed == argument.getClass() ? 0 : AS_SUPERTYPE + (type == Object.class ? 1 : 0);
        }
        int from = NUMBERS.indexOf(argument.getClass());
        if (type.isPrimitive() && from >= 0 && NUMBERS.indexOf(boxed) > from) {
            return NUMBERS.indexOf(boxed) - from;
        }
        boolean convertible = argument instanceof Number && Number.class.isAssignableFrom(boxed);
        return convertible ? CONVERTED + NUMBERS.size() - NUMBERS.indexOf(boxed) : IMPOSSIBLE;
    }
}
