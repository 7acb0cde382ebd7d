package org.fovea.telco.internal.links;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fovea.api.model.Area;
import org.fovea.api.template.ProcessingContext;

/** Which of the changes that a trace found are due to one failed link, rather than to another or to other traffic. */
public final class Rerouting {
    private final Zone zone;
    private final List<Link> failures;
    private final Set<Change> explained = new HashSet<>();
    private final boolean failure;

    /** Changes up to the rate {@code faintest} are too dispersed to follow. */
    public Rerouting(
            ProcessingContext context,
            Collection<?> failedPorts,
            Collection<?> examined,
            Collection<Change> changes,
            Collection<DownReport> reports,
            double faintest) {
        zone = new Zone(context, Area.from(examined), changes, reports);
        failures = zone.failures();
        Optional<Link> own = failures.stream()
                .filter(link -> link.ports().containsAll(failedPorts))
                .findFirst();
        failure = own.isPresent();
        own.ifPresent(link -> explain(link, faintest));
    }

    /** Whether the link lost traffic by a failure of its own. */
    public boolean isFailure() {
        return failure;
    }

    public boolean explains(Change change) {
        return explained.contains(change);
    }

    private void explain(Link own, double faintest) {
        double displaced = failures.stream().mapToDouble(Link::lost).sum();
        Map<Arc, Double> rises = SideFlows.remove(zone, failures);
        rises.entrySet().removeIf(entry -> {
            double noise = Change.CLEAR * entry.getKey().noise();
            return Math.abs(entry.getValue()) <= Math.max(faintest, noise)
                    || entry.getValue() > Zone.SLACK * displaced + noise;
        });
        Map<Arc, Link> causes = new HashMap<>();
        Map<Arc, Double> strongest = new HashMap<>();
        for (Link link : failures) {
            Map<Arc, Double> expected = failures.size() > 1 ? FewestHops.risesWithout(link, inUse()) : Map.of();
            Shares.of(link, failures, rises).forEach((arc, share) -> {
                double rise = rises.getOrDefault(arc, 0.0);
                // Where side flows make up most of a change, no failure explains it.
                if (rise / arc.rise() >= 0.5) {
                    double claim = share + Math.max(-1, Math.min(1, expected.getOrDefault(arc, 0.0) / rise));
                    if (claim > strongest.getOrDefault(arc, Double.NEGATIVE_INFINITY)) {
                        strongest.put(arc, claim);
                        causes.put(arc, link);
                    }
                }
            });
        }
        own.arcs().forEach(arc -> causes.put(arc, own));
        causes.forEach((arc, link) -> {
            if (link.equals(own)) {
                explained.addAll(arc.changes());
            }
        });
    }

    /** A link that is down and lost nothing was not there to take traffic. */
    private List<Link> inUse() {
        return zone.links().stream()
                .filter(link -> failures.contains(link)
                        || link.changes().isEmpty()
                        || link.changes().stream().anyMatch(change -> change.before() + change.after() > 0))
                .toList();
    }
}
