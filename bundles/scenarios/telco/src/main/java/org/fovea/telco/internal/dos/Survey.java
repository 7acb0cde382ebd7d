package org.fovea.telco.internal.dos;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The arcs with risen traffic that hang together with a router, up and downstream, as far as the focus shows them. */
final class Survey {
    /** A rise counts on a noisy arc too, if it has this share of the largest at the router that is surveyed. */
    private static final double NOTABLE_SHARE = 0.3;

    private final Network network;
    private final Gauge gauge;
    private final double significance;
    private final Map<String, Optional<Rise>> readings = new HashMap<>();
    private final Map<Arc, Rise> risen = new LinkedHashMap<>();
    private final Set<String> routers = new LinkedHashSet<>();
    private final Set<String> pending = new HashSet<>();
    private final Deque<String> open = new ArrayDeque<>();
    private final double notable;

    Survey(Network network, Gauge gauge, String start, double significance) {
        this.network = network;
        this.gauge = gauge;
        this.significance = significance;
        List<Rise> arriving = isInFocus(start)
                ? network.arcsAt(start).stream()
                        .filter(arc -> arc.to().equals(start) || arc.leaves())
                        .flatMap(arc -> riseAt(arc).stream())
                        .filter(this::isSignificant)
                        .toList()
                : List.of();
        notable = NOTABLE_SHARE
                * arriving.stream().mapToDouble(Rise::amount).max().orElse(0);
        if (!arriving.isEmpty()) {
            visit(start);
        }
    }

    /** Goes on from the router itself to all the others. */
    void spread() {
        while (!open.isEmpty()) {
            visit(open.remove());
        }
    }

    /** The nodes that the focus lacks. The survey is complete once there are none. */
    Set<String> pending() {
        return pending;
    }

    Map<Arc, Rise> risen() {
        return risen;
    }

    Set<String> routers() {
        return routers;
    }

    boolean isSignificant(Rise rise) {
        return rise.amount() > significance * rise.noise();
    }

    boolean isNotable(Rise rise) {
        return isSignificant(rise) || rise.amount() > Math.max(notable, rise.noise());
    }

    /** The links of a router of which there are no readings. */
    Stream<Arc> silentAt(String router) {
        return network.arcsAt(router).stream()
                .filter(arc -> arc.kind() == Arc.Kind.LINK && riseAt(arc).isEmpty());
    }

    /** Whether there are readings of all that enters, or else leaves, the network at a router. */
    boolean hearsBorder(String router, boolean entering) {
        return network.arcsAt(router).stream()
                .anyMatch(arc -> arc.kind() == Arc.Kind.BORDER
                        && arc.enters() == entering
                        && riseAt(arc).isPresent());
    }

    /** The risen traffic out of a router, but for that to one neighbour. */
    double sentBy(String router, String butTo) {
        return risen.entrySet().stream()
                .filter(arc ->
                        arc.getKey().from().equals(router) && !arc.getKey().to().equals(butTo))
                .mapToDouble(arc -> arc.getValue().amount())
                .sum();
    }

    /** Whether a flow began with this situation. An older one would have been on all its arcs before. */
    boolean isNew(Flow flow) {
        return Stream.concat(
                        Stream.of(flow.rise()),
                        flow.path().stream().map(risen::get).filter(Objects::nonNull))
                .anyMatch(rise -> gauge.earlier(rise) < flow.rise().amount() / 2);
    }

    /** Whether an imbalance is more than routers that report at different times can cause. */
    boolean lasts(Rise imbalance) {
        return imbalance.lasting(gauge.readingsToSettle()) > imbalance.amount() / 2;
    }

    private void visit(String router) {
        if (router.equals(Arc.OUTSIDE) || !routers.add(router) || !isInFocus(router)) {
            return;
        }
        boolean receives = false;
        for (Arc arc : network.arcsAt(router)) {
            Optional<Rise> rise = riseAt(arc).filter(this::isNotable);
            if (rise.isPresent()) {
                risen.put(arc, rise.get());
                open.addAll(List.of(arc.from(), arc.to()));
                receives |= arc.to().equals(router);
            }
        }
        if (receives) {
            // The traffic may go on through a router that reports nothing.
            silentAt(router).map(Arc::to).forEach(open::add);
        }
    }

    private boolean isInFocus(String router) {
        List<String> lacking = network.arcsAt(router).stream()
                .map(Arc::point)
                .filter(point -> !gauge.sees(point) && isMeasured(point))
                .toList();
        pending.addAll(lacking);
        return lacking.isEmpty();
    }

    private Optional<Rise> riseAt(Arc arc) {
        return readings.computeIfAbsent(
                arc.point(), point -> isMeasured(point) ? gauge.riseAt(point) : Optional.empty());
    }

    private boolean isMeasured(String point) {
        return gauge.measurements().stream().allMatch(measurement -> network.measures(point, measurement));
    }
}
