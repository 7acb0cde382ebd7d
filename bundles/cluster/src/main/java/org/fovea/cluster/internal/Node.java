package org.fovea.cluster.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fovea.api.live.HealthCheck;
import org.fovea.cluster.internal.link.Calls;
import org.fovea.cluster.internal.link.Link;
import org.fovea.cluster.internal.link.Server;
import org.fovea.cluster.internal.template.Blueprints;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;

/** This process as a member of a cluster. Its roles' components start when it is registered with their properties. */
public final class Node implements HealthCheck, AutoCloseable {
    /** The service property that lists what this node does: its roles, and what it leaves to other nodes. */
    public static final String DOES = "fovea.node";

    /** Selects the providers that work in this process. */
    public static final String LOCAL = "(!(fovea.remote=true))";

    public static final String REMOTE = "fovea.remote:Boolean=true";
    public static final String OUTRANKING = "service.ranking:Integer=100";

    static final String PART = "cluster";

    private final NodeSettings settings;
    private final Calls calls;
    private final Link link;
    private final Blueprints blueprints = new Blueprints();
    private final @Nullable Server parcels;

    /**
     * Begins to connect. Throws an IllegalArgumentException if a setting is at fault.
     *
     * @param passing whether it is one run, which leaves no subscription behind and does not wait for a node to be mended
     */
    public Node(NodeSettings settings, boolean passing) {
        this.settings = settings;
        calls = new Calls(settings.name(), passing);
        link = new Link(settings.access(), settings.name(), calls);
        parcels = settings.has(Role.COORDINATOR) ? blueprints.serve(link, settings.name()) : null;
    }

    public NodeSettings settings() {
        return settings;
    }

    public Link link() {
        return link;
    }

    public Calls calls() {
        return calls;
    }

    public Blueprints blueprints() {
        return blueprints;
    }

    ServiceRegistration<Node> register(BundleContext bundle) {
        List<String> does =
                new ArrayList<>(settings.roles().stream().map(Role::label).toList());
        boolean coordinates = settings.has(Role.COORDINATOR);
        Map.of(
                        "gateway", settings.isGateway(),
                        "send-indication", coordinates && settings.partitions() > 0,
                        "send-focus", coordinates && settings.workers(),
                        "send-results", coordinates && settings.resultsNode())
                .forEach((task, wanted) -> does.addAll(wanted ? List.of(task) : List.of()));
        return bundle.registerService(Node.class, this, FrameworkUtil.asDictionary(Map.of(DOES, does)));
    }

    @Override
    public List<Finding> check() {
        String trouble = link.trouble();
        if (trouble != null) {
            // A coordinator still stores events.
            return List.of(new Finding(PART, settings.has(Role.COORDINATOR) ? Level.DEGRADED : Level.DOWN, trouble));
        }
        List<String> waits = calls.waits();
        return waits.isEmpty()
                ? List.of(new Finding(PART, Level.OK, settings.name() + " is connected to " + settings.access()))
                : waits.stream()
                        .map(wait -> new Finding(PART, Level.DEGRADED, wait))
                        .toList();
    }

    @Override
    public void close() {
        if (parcels != null) {
            parcels.close();
        }
        calls.close();
        link.close();
    }
}
