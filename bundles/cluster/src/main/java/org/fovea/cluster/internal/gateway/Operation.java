package org.fovea.cluster.internal.gateway;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Operations;
import org.fovea.api.live.Programs;
import org.fovea.wire.ValueFormat;
import org.jspecify.annotations.Nullable;

/** A method of a live service that a gateway may call on a coordinator. */
record Operation(String name, Method method, List<ValueFormat<Object>> parameters, ValueFormat<Object> result) {
    static final List<Class<?>> SERVICES =
            List.of(Intake.class, Deployments.class, Programs.class, Operations.class, Monitor.class);

    /** Those whose arguments and result are values. */
    private static final Map<String, Operation> ALL = SERVICES.stream()
            .flatMap(service -> Stream.of(service.getMethods()))
            .filter(method -> Modifier.isAbstract(method.getModifiers()))
            .flatMap(Operation::ifOfValues)
            .collect(Collectors.toUnmodifiableMap(Operation::name, operation -> operation));

    static @Nullable Operation named(String name) {
        return ALL.get(name);
    }

    static String nameOf(Method method) {
        return method.getDeclaringClass().getSimpleName() + "." + method.getName() + "/" + method.getParameterCount();
    }

    private static Stream<Operation> ifOfValues(Method method) {
        try {
            return Stream.of(new Operation(
                    nameOf(method),
                    method,
                    Stream.of(method.getGenericParameterTypes())
                            .map(ValueFormat::ofType)
                            .toList(),
                    ValueFormat.ofType(method.getGenericReturnType())));
        } catch (IllegalArgumentException notAValue) {
            return Stream.empty();
        }
    }

    byte[] write(@Nullable Object[] arguments) {
        List<byte[]> written = IntStream.range(0, arguments.length)
                .mapToObj(i -> parameters.get(i).write(arguments[i]))
                .toList();
        return Invocation.FORMAT.write(new Invocation(name, written));
    }

    /** Calls the method, and throws what it throws. */
    byte[] apply(Object service, Invocation invocation) {
        @Nullable Object[] arguments = new Object[parameters.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = parameters.get(i).readOrNull(invocation.arguments().get(i));
        }
        try {
            return result.write(method.invoke(service, arguments));
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        }
    }
}
