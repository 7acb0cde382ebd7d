package org.fovea.processing.internal;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Indication;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.results.Output;

/** One template at work, as the schedule sees it: a queue of indications, and rounds that fall due. */
final class Scenario implements AutoCloseable {
    private final IndicationProcessing phaseOne;
    private final IndicationClassifier classifier;
    private final Situations situations;
    private final Rounds rounds;
    private final AreaRegistry registry;
    private final Queue<Indication> raised = new ArrayDeque<>();

    Scenario(
            IndicationProcessing phaseOne,
            IndicationClassifier classifier,
            Situations situations,
            Rounds rounds,
            AreaRegistry registry) {
        this.phaseOne = phaseOne;
        this.classifier = classifier;
        this.situations = situations;
        this.rounds = rounds;
        this.registry = registry;
    }

    /** Runs phase 1, queues its indications, and returns its errors. */
    List<Output.Problem> watch(EventBatch batch, long watermark, Workers workers) {
        IndicationProcessing.Raised news = phaseOne.advance(batch, watermark, workers);
        raised.addAll(news.indications());
        return news.problems();
    }

    long nextIndicationTime() {
        return raised.isEmpty() ? Long.MAX_VALUE : raised.element().raisedAt();
    }

    void classifyNext(long historyStart) {
        registry.expire(historyStart);
        classifier.classify(raised.remove());
    }

    long nextRoundEnd() {
        return situations.nextFrameEnd();
    }

    /** Runs the next round, for those of its situations that may run, and returns how many they were. */
    int runRound(long historyStart, Predicate<Situation> mayRun, boolean partial, Workers workers) {
        List<Situation> due = situations.takeRound().stream().filter(mayRun).toList();
        if (!due.isEmpty()) {
            registry.expire(historyStart);
            rounds.run(due, historyStart, partial, workers);
        }
        return due.size();
    }

    void endUnfinished() {
        situations
                .live()
                .forEach(situation ->
                        situations.end(situation, Output.Result.Type.UNFINISHED, Map.of(), "the input ended", true));
    }

    @Override
    public void close() {
        phaseOne.close();
    }
}
