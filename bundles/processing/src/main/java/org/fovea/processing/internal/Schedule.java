package org.fovea.processing.internal;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.processing.Processing;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;

/** The one order in which rounds and classifications happen, whatever the threads and batches. */
final class Schedule implements Processing {
    private final List<Scenario> scenarios;
    private final Timeline timeline;
    private final List<Output> outbox;
    private final Workers workers;
    private final Stopwatch stopwatch;
    private long iterations;

    /** Ties between the scenarios go by their place in the list. They put their output in the outbox. */
    Schedule(List<Scenario> scenarios, Timeline timeline, List<Output> outbox, Workers workers, Stopwatch stopwatch) {
        this.scenarios = scenarios;
        this.timeline = timeline;
        this.outbox = outbox;
        this.workers = workers;
        this.stopwatch = stopwatch;
    }

    @Override
    public void advance(EventBatch batch, long watermark, ResultReceiver receiver) {
        stopwatch.run("history", () -> timeline.append(batch));
        stopwatch.run(
                "indication",
                () -> scenarios.forEach(scenario -> outbox.addAll(scenario.watch(batch, watermark, workers))));
        do {
            deliver(receiver);
        } while (doNext(watermark));
        timeline.forget(watermark);
    }

    private boolean doNext(long watermark) {
        Scenario indicating = earliest(Scenario::nextIndicationTime);
        Scenario iterating = earliest(Scenario::nextRoundEnd);
        long indicationTime = indicating.nextIndicationTime();
        if (iterating.nextRoundEnd() <= Math.min(indicationTime, watermark)) {
            runRound(iterating, situation -> true, false);
        } else if (indicationTime < watermark) {
            stopwatch.run("classification", () -> indicating.classifyNext(timeline.moveTo(indicationTime)));
        } else {
            return false;
        }
        return true;
    }

    @Override
    public void finish(ResultReceiver receiver) {
        for (Scenario next = earliest(Scenario::nextRoundEnd);
                next.nextRoundEnd() != Long.MAX_VALUE;
                next = earliest(Scenario::nextRoundEnd)) {
            runRound(next, situation -> situation.mayRunPartially(timeline.newest()), true);
            deliver(receiver);
        }
        scenarios.forEach(Scenario::endUnfinished);
        deliver(receiver);
    }

    private void runRound(Scenario scenario, Predicate<Situation> mayRun, boolean partial) {
        long historyStart = timeline.moveTo(scenario.nextRoundEnd());
        iterations += stopwatch.get("focus", () -> scenario.runRound(historyStart, mayRun, partial, workers));
    }

    private Scenario earliest(ToLongFunction<Scenario> time) {
        return Collections.min(scenarios, Comparator.comparingLong(time));
    }

    private void deliver(ResultReceiver receiver) {
        stopwatch.run("output", () -> outbox.forEach(receiver::receive));
        outbox.clear();
    }

    @Override
    public long iterations() {
        return iterations;
    }

    @Override
    public void close() {
        scenarios.forEach(Scenario::close);
        workers.close();
    }
}
