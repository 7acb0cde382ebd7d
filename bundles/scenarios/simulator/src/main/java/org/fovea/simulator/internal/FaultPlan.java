package org.fovea.simulator.internal;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.fovea.simulator.internal.Fault.Flow;
import org.fovea.simulator.internal.Fault.Shutdown;

/**
 * Which faults to bring about.
 *
 * @param outage milliseconds until a repair; 0 for none
 * @param downPorts spare cables that are down at the start; every second one is brought up later
 */
record FaultPlan(int failures, Unrelated unrelated, long outage, int parallelLinks, int downPorts) {
    /** What else happens at the moment of each failure. */
    enum Unrelated {
        NONE,
        LINK,
        SURGE,
        DROP
    }

    Traffic on(Cabling cabling, Timeline timeline, SplittableRandom random) {
        int cables = cabling.cables();
        for (int i = 0; i < parallelLinks; i++) {
            cabling.duplicate(random.nextInt(cables));
        }
        Traffic traffic = new Traffic(cabling, random.split());
        for (int i = 0; i < downPorts; i++) {
            // Early, so that the traffic which it takes is not mixed up with that of a failure.
            long up = i % 2 == 0 ? Fault.FOR_EVER : timeline.at((0.2 + 0.3 * random.nextDouble()) / (failures + 1));
            traffic.faults().add(new Shutdown(Long.MIN_VALUE, up, 2 * cabling.duplicate(random.nextInt(cables))));
        }
        for (int i = 1; i <= failures; i++) {
            long start = timeline.at((double) i / (failures + 1)) + random.nextLong(timeline.interval());
            long end = outage == 0 ? Fault.FOR_EVER : start + outage;
            double[] loads = traffic.loads(traffic.faultsAt(start));
            double lost = loads[shut(traffic, loads, start, end, random)];
            if (unrelated == Unrelated.LINK) {
                shut(traffic, loads, start, end, random);
            } else if (unrelated != Unrelated.NONE) {
                List<Integer> ends = Readings.pick(random, cabling.network().linkedRouters(), 2);
                double rate = lost * (0.5 + random.nextDouble());
                traffic.faults().add(new Flow(start, end, ends.get(0), ends.get(1), rate, unrelated == Unrelated.DROP));
            }
        }
        return traffic;
    }

    /** Shuts a port that has had no fault, a busy one more likely than a quiet one. */
    private static int shut(Traffic traffic, double[] loads, long start, long end, SplittableRandom random) {
        double[] chances = loads.clone();
        for (Fault fault : traffic.faults()) {
            if (fault instanceof Shutdown shutdown) {
                chances[shutdown.port()] = 0;
                chances[shutdown.port() ^ 1] = 0;
            }
        }
        double left = random.nextDouble() * Arrays.stream(chances).sum();
        for (int port = 0; port < chances.length; port++) {
            left -= chances[port];
            if (left < 0) {
                traffic.faults().add(new Shutdown(start, end, port));
                return port;
            }
        }
        throw Check.refusal("--failures", "asks for more failures than this network has links");
    }
}
