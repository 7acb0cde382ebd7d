package org.fovea.cluster.internal.gateway;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Operations;
import org.fovea.api.live.Programs;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.cluster.internal.Node;
import org.fovea.cluster.internal.NodeSettings;
import org.fovea.cluster.internal.Role;
import org.fovea.cluster.internal.link.Call;
import org.jspecify.annotations.Nullable;

/** Some coordinators' live services, as if they were one server's. Any thread. */
final class Coordinators implements InvocationHandler {
    private final Node node;
    private final List<String> names;

    Coordinators(Node node, List<String> names) {
        this.node = node;
        this.names = names;
    }

    <T> T service(Class<T> type) {
        return proxy(type, this);
    }

    static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] given) throws Throwable {
        @Nullable Object[] arguments = given == null ? new Object[0] : given;
        if (method.isDefault()) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        }
        if (method.getDeclaringClass().equals(Object.class)) {
            return ofObject(proxy, method, arguments);
        }
        Operation operation = Operation.named(Operation.nameOf(method));
        Route route = Route.of(method);
        if (operation == null) {
            throw new UnavailableException(
                    UnavailableException.Cause.AWAY, "a gateway cannot answer this; ask a coordinator");
        }
        if (route.role() != null && !node.settings().has(route.role())) {
            throw lacking(route.role());
        }
        if (names.size() > 1 && !route.toAll() && method.getDeclaringClass().equals(Programs.class)) {
            // A program sees only its own coordinator's results, and only its user knows which it needs.
            throw wrongNode(
                    "a program runs on one coordinator, with the templates and programs that it reads; go to the address of "
                            + String.join(" or ", names));
        }
        return switch (method.getName()) {
            case "submit" -> call(operation, route, withKeys(arguments[0])).get(0);
            case "situations" -> situations(operation, route, arguments);
            default -> combined(call(operation, route, arguments));
        };
    }

    @SuppressWarnings("ReferenceEquality") // A service is equal only to itself.
    private Object ofObject(Object proxy, Method method, @Nullable Object[] arguments) {
        return switch (method.getName()) {
            case "equals" -> proxy == arguments[0];
            case "hashCode" -> System.identityHashCode(proxy);
            default -> "the coordinators " + names;
        };
    }

    /** Events that were sent to the wrong node's broker stay there, and are not set aside. */
    private RuntimeException lacking(Role role) {
        String message = "the node " + node.settings().name() + " does not have the role " + role.label();
        return role == Role.EVENT_STREAMS
                ? new UnavailableException(UnavailableException.Cause.AWAY, message)
                : wrongNode(message);
    }

    private static InputException wrongNode(String message) {
        return new InputException(SourcePosition.of(NodeSettings.PID), "wrong-node", message);
    }

    private List<@Nullable Object> call(Operation operation, Route route, @Nullable Object... arguments) {
        byte[] invocation = operation.write(arguments);
        List<Call> calls;
        // So that all coordinators get the calls in one order.
        synchronized (node) {
            calls = names.stream()
                    .limit(route.toAll() ? names.size() : 1)
                    .map(name -> node.calls()
                            .call(
                                    route.lane().of(name),
                                    invocation,
                                    node.settings().patience()))
                    .toList();
        }
        List<@Nullable Object> results = new ArrayList<>();
        RuntimeException failure = null;
        for (Call call : calls) {
            try {
                results.add(operation.result().readOrNull(call.await()));
            } catch (RuntimeException e) {
                failure = failure == null ? e : failure;
            }
        }
        if (failure != null) {
            throw failure;
        }
        return results;
    }

    /** A coordinator takes a message with a key once, even if it is killed before it could answer. */
    private List<Intake.Submission> withKeys(@Nullable Object submissions) {
        return ((List<?>) Objects.requireNonNull(submissions))
                .stream()
                        .map(Intake.Submission.class::cast)
                        .map(sent -> sent.key() != null
                                ? sent
                                : new Intake.Submission(
                                        sent.source(),
                                        "cluster/" + node.calls().newId(),
                                        sent.format(),
                                        sent.body(),
                                        sent.fault()))
                        .toList();
    }

    /** A page of all is cut from the same span of each. */
    private List<Operations.Situation> situations(Operation operation, Route route, @Nullable Object[] arguments) {
        int offset = (Integer) Objects.requireNonNull(arguments[2]);
        int limit = (Integer) Objects.requireNonNull(arguments[3]);
        int reach = (int) Math.min(Integer.MAX_VALUE, (long) offset + limit);
        return call(operation, route, arguments[0], arguments[1], 0, reach).stream()
                .flatMap(page -> ((List<?>) Objects.requireNonNull(page)).stream())
                .map(Operations.Situation.class::cast)
                .sorted(Comparator.comparingLong(Operations.Situation::started).reversed())
                .skip(offset)
                .limit(limit)
                .toList();
    }

    /** Each template is on one coordinator, so lists and maps add up, and at most one has found something. */
    private static @Nullable Object combined(List<@Nullable Object> results) {
        Object all = results.get(0);
        for (Object next : results.subList(1, results.size())) {
            if (all instanceof List<?> some && next instanceof List<?> more) {
                all = Stream.concat(some.stream(), more.stream()).toList();
            } else if (all instanceof Map<?, ?> some && next instanceof Map<?, ?> more) {
                Map<Object, Object> both = new LinkedHashMap<>(some);
                both.putAll(more);
                all = both;
            } else if (Boolean.FALSE.equals(all) || Optional.empty().equals(all)) {
                all = next;
            }
        }
        return all;
    }
}
