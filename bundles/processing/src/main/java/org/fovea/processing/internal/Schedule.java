package org.fovea.processing.internal;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.processing.FocusObserver;
import org.fovea.api.processing.Processing;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.ResultReceiver;

/** The one order in which rounds, classifications and the work of programs happen, whatever the threads and batches. */
final class Schedule implements Processing {
    private final Collection<Scenario> scenarios;
    private final ProgramWork programs;
    private final Surroundings around;
    private final Timeline timeline;
    private final Workers workers;
    private final Stopwatch stopwatch;
    private long iterations;

    /** The scenarios may change between calls. Each follows those that it watches, and ties go by that order. */
    Schedule(
            Collection<Scenario> scenarios,
            ProgramWork programs,
            Surroundings around,
            Stopwatch stopwatch,
            long iterations) {
        this.scenarios = scenarios;
        this.programs = programs;
        this.around = around;
        this.timeline = around.timeline();
        this.workers = new Workers(around.settings().threads());
        this.stopwatch = stopwatch;
        this.iterations = iterations;
    }

    @Override
    public void advance(EventBatch batch, long watermark, ResultReceiver receiver) {
        EventBatch readings = batch.readings();
        boolean begins = !timeline.hasStarted() && batch.size() > 0;
        stopwatch.run("history", () -> timeline.append(batch, readings));
        programs.offer(batch);
        if (programs.anyUnstarted() && timeline.hasStarted()) {
            timeline.moveTo(begins ? batch.time(0) : timeline.now());
            programs.start();
        }
        Runnable phaseOne = () -> scenarios.forEach(scenario -> scenario.watch(readings, watermark, programs, workers));
        // One that watches another can only follow it, so each piece of work may let it go further.
        boolean inStep = around.timeline().derived().anyWatched();
        boolean first = true;
        do {
            if (first || inStep) {
                stopwatch.run("indication", phaseOne);
                first = false;
            }
            deliver(receiver);
        } while (doNext(watermark));
        timeline.reach(watermark);
    }

    private boolean doNext(long watermark) {
        if (scenarios.isEmpty()) {
            return runPrograms(watermark, Long.MAX_VALUE);
        }
        Scenario indicating = earliest(Scenario::nextIndicationTime);
        Scenario iterating = earliest(Scenario::nextRoundEnd);
        long indicationTime = indicating.nextIndicationTime();
        if (runPrograms(Math.min(iterating.nextRoundEnd(), watermark), indicationTime)) {
            return true;
        }
        if (iterating.nextRoundEnd() <= Math.min(indicationTime, watermark)) {
            runRound(iterating, situation -> true, false);
        } else if (indicationTime < watermark) {
            stopwatch.run("classification", () -> indicating.classifyNext(timeline.moveTo(indicationTime)));
        } else {
            return false;
        }
        programs.handOutDerived();
        return true;
    }

    /** False if nothing of theirs comes before that round and that indication. */
    private boolean runPrograms(long roundEnd, long indicationTime) {
        if (!programs.comesBefore(roundEnd, indicationTime)) {
            return false;
        }
        // A template that waits for them may raise an indication at any instant that they pass.
        long last = timeline.derived().anyPublishedWatched() ? programs.horizon() : Long.MAX_VALUE;
        stopwatch.run("programs", () -> programs.run(roundEnd, indicationTime, last));
        return true;
    }

    @Override
    public void finish(ResultReceiver receiver) {
        timeline.end();
        while (scenarios.stream().anyMatch(scenario -> scenario.nextRoundEnd() != Long.MAX_VALUE)) {
            runRound(earliest(Scenario::nextRoundEnd), situation -> situation.mayRunPartially(timeline.newest()), true);
            programs.handOutDerived();
            deliver(receiver);
        }
        scenarios.forEach(Scenario::endUnfinished);
        programs.handOutDerived();
        programs.finish();
        deliver(receiver);
    }

    private void runRound(Scenario scenario, Predicate<Situation> mayRun, boolean partial) {
        long historyStart = timeline.moveTo(scenario.nextRoundEnd());
        iterations += stopwatch.get("focus", () -> scenario.runRound(historyStart, mayRun, partial, workers));
    }

    private Scenario earliest(ToLongFunction<Scenario> time) {
        return Collections.min(scenarios, Comparator.comparingLong(time));
    }

    void deliver(ResultReceiver receiver) {
        around.activity().begin(null);
        stopwatch.run("output", () -> around.outbox().forEach(receiver::receive));
        around.outbox().clear();
    }

    @Override
    public void observe(FocusObserver observer) {
        around.observers().add(observer);
    }

    @Override
    public long iterations() {
        return iterations;
    }

    @Override
    public void close() {
        workers.close();
    }
}
