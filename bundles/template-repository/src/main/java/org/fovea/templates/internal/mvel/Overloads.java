package org.fovea.templates.internal.mvel;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.source.TemplateException;
import org.fovea.templates.internal.text.Values;
import org.jspecify.annotations.Nullable;
import org.mvel2.DataConversion;

/**
 * Static methods of one name and arity. MVEL keeps the overload that the first call chose, so that {@code Math.max}
 * would round fractions for ever after it had once seen two whole numbers. This chooses anew for each call.
 */
final class Overloads {
    /** Each widens to those after it. */
    private static final List<Class<?>> NUMBERS =
            List.of(Byte.class, Short.class, Integer.class, Long.class, Double.class);

    private static final int AS_SUPERTYPE = 10;
    private static final int CONVERTED = 100;
    private static final int IMPOSSIBLE = 10_000;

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

    @Nullable
    Object call(@Nullable Object... arguments) {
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
            return best.invoke(null, converted);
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
