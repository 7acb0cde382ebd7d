package org.fovea.live.internal.run;

import java.time.Duration;
import java.util.Map;
import org.fovea.api.processing.Stopwatch;
import org.fovea.live.internal.shared.Tally;

/** Passes a session's work on to the tally. One thread. */
final class Meter {
    private final Tally tally;
    private final Stopwatch stopwatch = new Stopwatch(System::nanoTime);
    private Map<String, Duration> countedStages = Map.of();
    private long countedIterations;

    Meter(Tally tally, long iterations) {
        this.tally = tally;
        this.countedIterations = iterations;
    }

    Stopwatch stopwatch() {
        return stopwatch;
    }

    /** Adds the work since the last call. */
    void count(long iterations) {
        Map<String, Duration> stages = stopwatch.stages();
        stages.forEach((name, time) -> tally.worked(name, time.minus(countedStages.getOrDefault(name, Duration.ZERO))));
        countedStages = stages;
        tally.iterated(iterations - countedIterations);
        countedIterations = iterations;
    }
}
