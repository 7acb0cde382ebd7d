package org.fovea.benchmarks.watch;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.lang.ref.Reference;
import java.util.Objects;
import org.fovea.api.events.EventBatch;
import org.fovea.api.template.ScenarioTemplate;

/** Prints the bytes that phase 1 holds for the drop rule: the live heap while it runs, less that after it has gone. */
public final class HeapProbe {
    private HeapProbe() {}

    /** Takes the engine, the number of streams, and the number of readings of each. */
    public static void main(String[] arguments) throws IOException {
        int streams = Integer.parseInt(arguments[1]);
        ScenarioTemplate template = FoveaContestant.deploy(Rule.DROP, streams, arguments[0]);
        try {
            long running = heapAfterFeeding(template, streams, Integer.parseInt(arguments[2]));
            System.out.println(running - liveHeap());
        } finally {
            // The knowledge and the compiled rule count on both sides.
            Reference.reachabilityFence(template);
        }
    }

    private static long heapAfterFeeding(ScenarioTemplate template, int streams, int ticks) {
        Contestant fovea = checked(template, streams, ticks);
        try (fovea) {
            return liveHeap();
        } finally {
            Reference.reachabilityFence(fovea);
        }
    }

    private static Contestant checked(ScenarioTemplate template, int streams, int ticks) {
        Feed feed = new Feed(streams, false);
        Hits hits = new Hits();
        Hits expected = new Hits();
        Contestant fovea = new FoveaContestant(template, 1, false, hits);
        try (Contestant judge = new ArrayLoop(Rule.DROP, feed, expected)) {
            for (int tick = 0; tick < ticks; tick++) {
                EventBatch events = feed.next(1);
                fovea.prepare(events).run();
                judge.prepare(events).run();
            }
        }
        hits.requireSameAs(expected);
        return fovea;
    }

    private static long liveHeap() {
        System.gc();
        // The present usage would count the megabytes that this thread reserves at its next allocation.
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .map(MemoryPoolMXBean::getCollectionUsage)
                .filter(Objects::nonNull)
                .mapToLong(MemoryUsage::getUsed)
                .sum();
    }
}
