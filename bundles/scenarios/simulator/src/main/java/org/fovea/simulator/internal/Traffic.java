package org.fovea.simulator.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.fovea.simulator.internal.Fault.Flow;
import org.fovea.simulator.internal.Fault.Shutdown;

/** The true packets per second on each cable. Each router sends to each other, in proportion to the sizes of both. */
final class Traffic {
    private static final double USUAL_DEMAND = 1000;
    private static final double SIZE_SPREAD = 0.5;

    /** Routing protocols keep talking on a link that carries nothing else. */
    private static final double CHATTER = 1;

    private final Cabling cabling;
    private final double[] sizes;
    private final List<Fault> faults = new ArrayList<>();

    Traffic(Cabling cabling, SplittableRandom random) {
        this.cabling = cabling;
        this.sizes = new double[cabling.network().size()];
        Arrays.setAll(sizes, router -> StrictMath.exp(SIZE_SPREAD * Traffic.gaussian(random)));
    }

    /** Normal noise that is the same on every machine. */
    static double gaussian(SplittableRandom random) {
        return Math.sqrt(-2 * StrictMath.log(1 - random.nextDouble()))
                * StrictMath.cos(2 * Math.PI * random.nextDouble());
    }

    Cabling cabling() {
        return cabling;
    }

    List<Fault> faults() {
        return faults;
    }

    List<Fault> faultsAt(long time) {
        return faults.stream().filter(fault -> fault.holdsAt(time)).toList();
    }

    /** What each port sends while these faults hold. */
    double[] loads(Collection<Fault> holding) {
        Set<Integer> down = new HashSet<>();
        Map<List<Integer>, Double> extra = new HashMap<>();
        for (Fault fault : faults) {
            if (fault instanceof Shutdown shutdown && holding.contains(fault)) {
                down.add(shutdown.cable());
            } else if (fault instanceof Flow flow && holding.contains(fault) != flow.drop()) {
                extra.merge(List.of(flow.source(), flow.target()), flow.rate(), Double::sum);
            }
        }
        double[] loads = cabling.loads(
                (source, target) ->
                        USUAL_DEMAND * sizes[source] * sizes[target] + extra.getOrDefault(List.of(source, target), 0.0),
                down);
        Arrays.setAll(loads, port -> down.contains(port / 2) ? 0 : loads[port] + CHATTER);
        return loads;
    }
}
