package org.fovea.telco.internal.links;

import java.util.ArrayList;
import java.util.List;
import org.fovea.api.model.Area;
import org.fovea.api.template.ProcessingContext;

/**
 * A link between two routers, with its traffic in both directions.
 *
 * @param reported whether a router reported one of its ports down
 */
record Link(Area ports, Arc forth, Arc back, boolean reported) {
    /** Some routers stop reporting the counters of a port that is down. Elsewhere, missing readings say nothing. */
    static Link of(ProcessingContext context, Area ports, List<Change> changes, boolean reported) {
        List<String> routers = ports.stream()
                .map(port -> Ports.routerOf(context, port))
                .distinct()
                .toList();
        String near = routers.get(0);
        String far = routers.size() > 1 ? routers.get(1) : "beyond " + ports;
        List<Change> forth = new ArrayList<>();
        List<Change> back = new ArrayList<>();
        for (Change change : changes) {
            if (change.readings() > 0 || reported) {
                (Ports.routerOf(context, change.port()).equals(near) == change.isSent() ? forth : back).add(change);
            }
        }
        return new Link(ports, new Arc(near, far, forth), new Arc(far, near, back), reported);
    }

    List<Arc> arcs() {
        return List.of(forth, back);
    }

    List<Change> changes() {
        return arcs().stream().flatMap(arc -> arc.changes().stream()).toList();
    }

    List<String> routers() {
        return List.of(forth.from(), forth.to());
    }

    /** The traffic of the directions that stopped. One that only fell is an effect, whatever the link's state. */
    double lost() {
        return arcs().stream()
                .filter(arc -> -arc.rise() > Math.max(Change.CLEAR * arc.noise(), (1 - Counter.TRICKLE) * arc.before()))
                .mapToDouble(arc -> -arc.rise())
                .sum();
    }

    boolean hasGained() {
        return arcs().stream().anyMatch(arc -> arc.rise() > Change.CLEAR * arc.noise());
    }

    /** Whether every counter of it has all but stopped. */
    boolean hasStopped() {
        double traffic = forth.before() + back.before();
        return lost() > 0 && changes().stream().allMatch(change -> change.after() < Counter.TRICKLE * traffic / 2);
    }

    /** Whether packets go in at both ends, and come out at one only. */
    boolean isCutOneWay() {
        return changes().stream().anyMatch(change -> change.silent() && !change.isSent())
                && changes().stream()
                                .filter(change -> change.isSent() && change.after() > 0)
                                .count()
                        == 2;
    }
}
