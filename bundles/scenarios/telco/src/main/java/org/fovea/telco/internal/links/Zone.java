package org.fovea.telco.internal.links;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import org.fovea.api.model.Area;
import org.fovea.api.template.ProcessingContext;

/** The links that a trace has examined, and which of them have failed. */
final class Zone {
    /** How much more than a failed link another can lose because of it, for noise. */
    static final double SLACK = 1.25;

    private final ProcessingContext context;
    private final Area examined;
    private final List<Link> links = new ArrayList<>();
    private final Map<String, List<Link>> linksByRouter = new HashMap<>();
    private final Map<String, List<Change>> changesByPort;

    Zone(ProcessingContext context, Area examined, Collection<Change> changes, Collection<DownReport> reports) {
        this.context = context;
        this.examined = examined;
        this.changesByPort = changes.stream().collect(Collectors.groupingBy(Change::port));
        Set<String> reported = reports.stream().map(DownReport::port).collect(Collectors.toSet());
        Set<String> seen = new HashSet<>();
        for (String port : examined) {
            if (!seen.contains(port)) {
                Area ends = Ports.withFarEnds(context, List.of(port));
                seen.addAll(ends);
                Link link =
                        Link.of(context, ends, changesAt(ends), ends.stream().anyMatch(reported::contains));
                links.add(link);
                link.routers()
                        .forEach(router -> linksByRouter
                                .computeIfAbsent(router, unused -> new ArrayList<>())
                                .add(link));
            }
        }
    }

    List<Link> links() {
        return links;
    }

    /**
     * The links that failed by themselves: those that were reported down, and those that fell silent other than for
     * want of the traffic of a failed link next to them.
     */
    List<Link> failures() {
        List<Link> suspects = links.stream()
                .filter(link -> link.reported() ? link.lost() > 0 : isSilent(link))
                .sorted(Comparator.comparing((Link link) -> !link.reported()).thenComparingDouble(link -> -link.lost()))
                .toList();
        Set<Link> starved = new HashSet<>();
        List<Link> failures = new ArrayList<>();
        for (Link suspect : suspects) {
            if (!starved.contains(suspect)) {
                failures.add(suspect);
                starve(suspect, starved);
            }
        }
        return failures;
    }

    /** Whether all traffic into and out of a router is known. A lone neighbour's counters tell it too. */
    boolean isBalanceKnown(String router) {
        Area ports = Ports.of(context, router);
        long neighbours = linksAt(router).stream()
                .flatMap(link -> link.routers().stream())
                .filter(other -> !other.equals(router))
                .distinct()
                .count();
        return examined.containsAll(ports)
                && (neighbours == 1 || !changesAt(ports).isEmpty());
    }

    private void starve(Link cause, Set<Link> starved) {
        Queue<String> routers = new ArrayDeque<>(cause.routers());
        while (!routers.isEmpty()) {
            List<Link> next = linksAt(routers.remove());
            // Between two silent links, traffic that seeks another way shows that the router had some to send.
            if (!cause.reported() && next.stream().anyMatch(Link::hasGained)) {
                continue;
            }
            for (Link link : next) {
                if (!link.reported() && link.hasStopped() && link.lost() <= SLACK * cause.lost() && starved.add(link)) {
                    routers.addAll(link.routers());
                }
            }
        }
    }

    private boolean isSilent(Link link) {
        return (link.hasStopped() || link.isCutOneWay())
                && link.changes().stream()
                        .anyMatch(change -> change.silent()
                                && !change.isSent()
                                && !isFrozen(Ports.routerOf(context, change.port())));
    }

    /** If all ports of a router stand at once, it is more likely its reports that are stuck. */
    private boolean isFrozen(String router) {
        List<Change> changes = changesAt(Ports.of(context, router));
        return changes.stream().allMatch(change -> change.after() == 0)
                && changes.stream()
                                .filter(Change::silent)
                                .map(Change::port)
                                .distinct()
                                .count()
                        > 1;
    }

    private List<Link> linksAt(String router) {
        return linksByRouter.getOrDefault(router, List.of());
    }

    private List<Change> changesAt(Area ports) {
        return ports.stream()
                .flatMap(port -> changesByPort.getOrDefault(port, List.of()).stream())
                .toList();
    }
}
