package org.fovea.telco.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.fovea.api.model.Area;
import org.fovea.api.template.ProcessingContext;

/**
 * The way that a surge of traffic took, as far upstream as the examined interfaces show it. What leaves a router must
 * have come in: where the surges into a router fall short, the rest entered the network there if it is an edge router,
 * and otherwise the trail is lost. Each interface joins the trail once, so loops end.
 */
public final class Trail {
    private final Network network;
    private final Set<String> examined;
    private final double leastRise;
    private final double tolerance;
    private final Map<String, Surge> surges = new HashMap<>();
    private final Set<String> interfaces = new LinkedHashSet<>();
    private final Deque<Surge> open = new ArrayDeque<>();
    /** The interfaces through which the surge left their router. What comes in there is an answer, not a source. */
    private final Set<String> exits = new HashSet<>();

    private final Map<String, Double> outflows = new HashMap<>();
    private final Set<String> pending = new HashSet<>();
    private final Set<String> origins = new HashSet<>();
    private final Set<String> lostAt = new HashSet<>();

    private Trail(Network network, Set<String> examined, double leastRise, double tolerance) {
        this.network = network;
        this.examined = examined;
        this.leastRise = leastRise;
        this.tolerance = tolerance;
    }

    /**
     * Follows the surges back from the attacked interfaces.
     *
     * @param examined the interfaces that have been looked at, whether they showed a surge or not
     * @param surges of several for one interface, the largest counts
     * @param leastRise a rise up to this is noise
     * @param tolerance the share of a router's outflow that may stay unexplained
     */
    public static Trail follow(
            ProcessingContext context,
            Collection<String> attacked,
            Collection<String> examined,
            Collection<Surge> surges,
            double leastRise,
            double tolerance) {
        Trail trail = new Trail(new Network(context), new HashSet<>(examined), leastRise, tolerance);
        surges.forEach(surge -> trail.surges.merge(surge.port(), surge, (a, b) -> a.rise() >= b.rise() ? a : b));
        trail.surgesAt(attacked).forEach(trail::join);
        while (!trail.open.isEmpty()) {
            trail.stepUpstream(trail.open.remove());
        }
        trail.outflows.keySet().forEach(trail::balance);
        return trail;
    }

    /** The interfaces that carry the surge, from the attacked one outwards, hop by hop. */
    public List<String> getInterfaces() {
        return new ArrayList<>(interfaces);
    }

    /** The interfaces to examine next. The trace is complete once there are none. */
    public Area getPending() {
        return Area.of(pending).copy();
    }

    /** The edge routers at which the surge entered the network. */
    public Area getOrigins() {
        return Area.of(origins).copy();
    }

    /** The other routers that sent more than is known to have come in. */
    public Area getLostAt() {
        return Area.of(lostAt).copy();
    }

    private void join(Surge surge) {
        if (interfaces.add(surge.port())) {
            open.add(surge);
        }
    }

    private void stepUpstream(Surge surge) {
        Area peers = network.peersOf(surge.port());
        exits.addAll(peers);
        Area senders = network.routersOf(peers);
        if (senders.isEmpty()) {
            // The link leads out of the known network.
            network.routersOf(surge.port()).forEach(this::endAt);
        }
        for (String router : senders) {
            double outflow = outflows.merge(router, surge.rise(), Double::sum);
            List<String> entrances = entrancesOf(router);
            if (examined.containsAll(entrances)) {
                Feeders.explaining(outflow, surgesAt(entrances), slack(outflow)).forEach(this::join);
            } else {
                entrances.stream().filter(port -> !examined.contains(port)).forEach(pending::add);
            }
        }
    }

    private void balance(String router) {
        Area ports = network.measuredInterfacesOf(router);
        if (ports.stream().anyMatch(pending::contains)) {
            return;
        }
        double outflow = outflows.getOrDefault(router, 0.0);
        double inflow = Feeders.total(
                surgesAt(ports.stream().filter(interfaces::contains).toList()));
        if (inflow == 0 || outflow - inflow > slack(outflow)) {
            endAt(router);
        }
    }

    private void endAt(String router) {
        (network.isEdge(router) ? origins : lostAt).add(router);
    }

    private List<String> entrancesOf(String router) {
        return network.measuredInterfacesOf(router).stream()
                .filter(port -> !exits.contains(port))
                .toList();
    }

    private List<Surge> surgesAt(Collection<String> ports) {
        return ports.stream().map(surges::get).filter(Objects::nonNull).toList();
    }

    private double slack(double outflow) {
        return Math.max(leastRise, tolerance * outflow);
    }
}
