package org.fovea.simulator.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.SortedSet;
import java.util.SplittableRandom;
import picocli.CommandLine.Option;

/** The options that say which attacks there are. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class AttackPlan {
    @Option(names = "--attacks", paramLabel = "N", defaultValue = "2", description = "How many.")
    private int attacks;

    @Option(
            names = "--together",
            paramLabel = "N",
            defaultValue = "1",
            description = "How many start at once. These groups are evenly spaced.")
    private int together;

    @Option(names = "--attack-duration", paramLabel = "TIME", defaultValue = "5m", description = "How long each lasts.")
    private String duration;

    @Option(
            names = "--entry-points",
            paramLabel = "N",
            defaultValue = "2",
            description = "The edge routers at which each attack enters.")
    private int entryPoints;

    @Option(
            names = "--stagger",
            paramLabel = "READINGS",
            defaultValue = "0",
            description = "Each entry point starts up to this late.")
    private int stagger;

    @Option(
            names = "--rate",
            paramLabel = "PACKETS",
            defaultValue = "2000",
            description = "What each entry point adds to a reading. Usual traffic is 200.")
    private int rate;

    @Option(
            names = "--rate-spread",
            paramLabel = "SHARE",
            defaultValue = "0.4",
            description = "The most that an entry point's rate differs from that.")
    private double rateSpread;

    @Option(
            names = "--routing",
            paramLabel = "BY",
            defaultValue = "hops",
            description = "What paths minimise: hops, or length as in the map's length_km.")
    private String routing;

    int rate() {
        return rate;
    }

    boolean routesByLength() {
        return routing.equals("length");
    }

    SortedSet<Integer> edgeRouters(Network network) {
        return network.edgeRouters(entryPoints);
    }

    void check() {
        Check.between("--attacks", attacks, 0, 1000);
        Check.between("--together", together, 1, 1000);
        Check.between("--entry-points", entryPoints, 1, 1000);
        Check.between("--stagger", stagger, 0, 1000);
        Check.between("--rate", rate, 1, 1_000_000_000);
        Check.between("--rate-spread", rateSpread, 0, 0.99);
        if (!List.of("hops", "length").contains(routing)) {
            throw Check.refusal("--routing", "must be hops or length, but is " + routing);
        }
    }

    /** In order of time. The victims are inner routers, and all different as far as there are enough. */
    List<Attack> against(Network network, Timeline timeline, SplittableRandom random) {
        long length = Check.duration("--attack-duration", duration);
        SortedSet<Integer> edges = edgeRouters(network);
        List<Integer> inner = network.linkedRouters().stream()
                .filter(router -> !edges.contains(router))
                .toList();
        Deque<Integer> victims = new ArrayDeque<>(Readings.pick(random, inner, inner.size()));
        int groups = (attacks + together - 1) / together;
        List<Attack> plan = new ArrayList<>();
        while (plan.size() < attacks) {
            if (victims.isEmpty()) {
                throw Check.refusal("--entry-points", "no router can be reached from " + entryPoints + " edge routers");
            }
            int victim = victims.remove();
            int[] next = routesByLength() ? Geography.nextHops(network, victim) : network.nextHops(victim);
            List<Integer> entries = edges.stream()
                    .filter(edge -> next[edge] != Network.UNREACHED)
                    .toList();
            if (entries.size() >= entryPoints) {
                int group = plan.size() / together;
                long due = timeline.at((group + 1.0) / (groups + 1));
                List<Attack.Branch> branches = Readings.pick(random, entries, entryPoints).stream()
                        .sorted()
                        .map(entry -> new Attack.Branch(
                                path(entry, next),
                                due + (stagger == 0 ? 0 : timeline.interval() * random.nextInt(stagger + 1)),
                                rate * (1 + (rateSpread == 0 ? 0 : Readings.noise(random, rateSpread)))))
                        .toList();
                long start =
                        branches.stream().mapToLong(Attack.Branch::start).min().orElse(due);
                long end = Math.min(start + length, timeline.end());
                if (branches.stream().anyMatch(branch -> branch.start() >= end)) {
                    throw Check.refusal("--stagger", "an entry point would start after its attack has ended");
                }
                plan.add(new Attack(victim, start, end, branches));
                victims.add(victim);
            }
        }
        plan.sort(Comparator.comparingLong(Attack::start));
        return plan;
    }

    private static List<Integer> path(int entry, int[] next) {
        List<Integer> path = new ArrayList<>(List.of(entry));
        for (int router = entry; next[router] != router; router = next[router]) {
            path.add(next[router]);
        }
        return path;
    }
}
