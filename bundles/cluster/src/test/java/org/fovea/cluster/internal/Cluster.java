package org.fovea.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.topology.TopologyRunner;
import org.fovea.areas.internal.IndexedAreaRegistrationManager;
import org.fovea.cluster.internal.focus.FocusWorker;
import org.fovea.cluster.internal.focus.RemoteFocus;
import org.fovea.cluster.internal.indication.IndicationNode;
import org.fovea.cluster.internal.indication.RemoteIndications;
import org.fovea.cluster.internal.template.Workshop;
import org.fovea.focus.internal.LocalFocusedProcessingManager;
import org.fovea.indication.internal.LocalIndicationManager;
import org.fovea.live.internal.Rig;
import org.fovea.live.internal.run.Managers;
import org.fovea.processing.internal.ScheduledProcessingManager;
import org.fovea.topology.internal.InstantTopologyRunner;

/** A real broker on a loopback port, and nodes of real parts that are wired by hand. */
final class Cluster implements AutoCloseable {
    static final String PASSWORD = "sixteen characters";
    static final Managers LOCAL = Rig.managers(true, Rig.libraries());
    static final TopologyRunner TOPOLOGIES = new InstantTopologyRunner();
    static final FocusedProcessingManager FOCUS = new LocalFocusedProcessingManager(TOPOLOGIES);

    private final Path folder;
    private final Map<String, Object> shared = new HashMap<>();
    private final Deque<AutoCloseable> parts = new ConcurrentLinkedDeque<>();
    private ClusterBroker broker;

    /** Settings come as keys and values in turn. */
    Cluster(Path folder, Object... settings) throws IOException {
        this.folder = folder;
        shared.putAll(Map.of("url", "tcp://127.0.0.1:" + freePort(), "password", PASSWORD, "threads", 1));
        shared.putAll(map(settings));
        startBroker();
    }

    /** Not one that the system might give to an outgoing connection while the broker restarts. */
    static int freePort() throws IOException {
        for (int port = 20_000 + new Random().nextInt(10_000); ; port++) {
            try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (BindException taken) {
                assertThat(port).isLessThan(32_000);
            }
        }
    }

    static Map<String, Object> map(Object... settings) {
        Map<String, Object> map = new HashMap<>();
        for (int i = 0; i < settings.length; i += 2) {
            map.put((String) settings[i], settings[i + 1]);
        }
        return map;
    }

    NodeSettings settings(String name, String roles, Object... more) {
        Map<String, Object> all = new HashMap<>(shared);
        all.putAll(map("name", name, "roles", roles));
        all.putAll(map(more));
        return NodeSettings.of(folder, all);
    }

    void startBroker() {
        broker = new ClusterBroker(settings("broker", "broker"));
    }

    void stopBroker() {
        broker.close();
    }

    Node node(String name, String roles, Object... more) {
        return keep(new Node(settings(name, roles, more), false));
    }

    <T extends AutoCloseable> T keep(T part) {
        parts.push(part);
        return part;
    }

    static Workshop workshop(Node node) {
        return Workshop.of(node.calls(), LOCAL.knowledge(), LOCAL.templates(), file -> {
            throw new AssertionError("no model was deployed");
        });
    }

    /** Closing the node is to the others as if it were killed. */
    Node worker(String name, Object... more) {
        return worker(name, node -> {}, more);
    }

    Node worker(String name, Consumer<Node> beforeEachIteration, Object... more) {
        Node node = node(name, "focus", more);
        FocusedProcessingManager hooked = (FocusedProcessingManager) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {FocusedProcessingManager.class},
                (proxy, method, arguments) -> {
                    beforeEachIteration.accept(node);
                    return method.invoke(FOCUS, arguments);
                });
        keep(new FocusWorker(node, workshop(node), hooked));
        return node;
    }

    Node indication(String name, String partitions, Object... more) {
        Node node = node(
                name,
                "indication",
                Stream.concat(Stream.of("partition", partitions), Stream.of(more))
                        .toArray());
        keep(new IndicationNode(node, workshop(node), new LocalIndicationManager(TOPOLOGIES)));
        return node;
    }

    static ProcessingManager processing(Node node) {
        LocalIndicationManager local = new LocalIndicationManager(TOPOLOGIES);
        return new ScheduledProcessingManager(
                LOCAL.streams(),
                node.settings().partitions() > 0 ? new RemoteIndications(node, local) : local,
                new RemoteFocus(node, FOCUS),
                new IndexedAreaRegistrationManager());
    }

    Rig server(Node coordinator, Map<String, ?> settings) {
        Managers managers = new Managers(
                LOCAL.knowledge(),
                LOCAL.templates(),
                LOCAL.streams(),
                processing(coordinator),
                LOCAL.format(),
                LOCAL.languages());
        return keep(Rig.start(folder.resolve(coordinator.settings().name()), settings, Clock.systemUTC(), managers));
    }

    static String health(Node node) {
        return node.check().stream()
                .map(finding -> finding.level() + " " + finding.message())
                .collect(Collectors.joining("; "));
    }

    @Override
    public void close() {
        for (AutoCloseable part : parts) {
            assertThatCode(part::close).doesNotThrowAnyException();
        }
        broker.close();
    }
}
