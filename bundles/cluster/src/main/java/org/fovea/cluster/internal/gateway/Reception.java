package org.fovea.cluster.internal.gateway;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Operations;
import org.fovea.api.live.Programs;
import org.fovea.cluster.internal.Node;
import org.fovea.cluster.internal.link.Inability;
import org.fovea.cluster.internal.link.Server;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Offers a coordinator's live services to the gateways. */
@Component(
        immediate = true,
        service = {})
public final class Reception implements AutoCloseable {
    private static final int QUESTIONS_AT_ONCE = 4;

    private final List<Server> servers;

    @Activate
    public Reception(
            @Reference(target = "(" + Node.DOES + "=coordinator)") Node node,
            @Reference(target = Node.LOCAL) Intake intake,
            @Reference(target = Node.LOCAL) Deployments deployments,
            @Reference(target = Node.LOCAL) Programs programs,
            @Reference(target = Node.LOCAL) Operations operations,
            @Reference(target = Node.LOCAL) Monitor monitor,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    ResultsSender results) {
        Map<Class<?>, Object> services = Map.of(
                Intake.class,
                intake,
                Deployments.class,
                deployments,
                Programs.class,
                programs,
                Operations.class,
                operations,
                Monitor.class,
                monitor);
        Server.Handler<Invocation> handler = (gateway, invocation) -> {
            Operation operation = Operation.named(invocation.operation());
            if (operation == null) {
                throw new Inability("has no " + invocation.operation() + "; run one release everywhere");
            }
            byte[] result = operation.apply(
                    Objects.requireNonNull(services.get(operation.method().getDeclaringClass())), invocation);
            if (results != null && Route.of(operation.method()).makesOutput()) {
                results.awaitDelivery();
            }
            return result;
        };
        servers = Stream.of(Lane.values())
                .map(lane -> new Server(
                        node.link(), lane.of(node.settings().name()), QUESTIONS_AT_ONCE, Invocation.FORMAT, handler))
                .toList();
    }

    @Deactivate
    @Override
    public void close() {
        servers.forEach(Server::close);
    }
}
