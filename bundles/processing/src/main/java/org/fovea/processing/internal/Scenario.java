package org.fovea.processing.internal;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Indication;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.RegistryState;
import org.fovea.api.results.Output;
import org.jspecify.annotations.Nullable;

/** All versions of one template, as the schedule sees them: a queue of indications, and rounds that fall due. */
final class Scenario implements AutoCloseable {
    private final String name;
    private final Surroundings around;
    private final AreaRegistry registry;
    private final Situations situations;
    private final Duplicates duplicates;
    private final Rounds rounds;
    private final Queue<Indication> raised = new ArrayDeque<>();
    private @Nullable Watch watch;

    /** No version watches until {@link #watchWith}. */
    Scenario(ProcessingState.Scenario saved, Function<String, Version> versions, Surroundings around) {
        this.name = saved.name();
        this.around = around;
        this.registry = saved.registry().equals(RegistryState.EMPTY)
                ? around.areas().open()
                : around.areas().resume(saved.registry());
        this.situations = new Situations(saved, versions, registry, around.out());
        this.duplicates = new Duplicates(saved.recent());
        this.rounds = new Rounds(situations, around);
    }

    /** If the start throws, the version before goes on watching. */
    void watchWith(Version version, Consumer<Watch> start) {
        Watch next =
                new Watch(version, new IndicationClassifier(version, registry, situations, duplicates, around), around);
        start.accept(next);
        close();
        watch = next;
    }

    Situations situations() {
        return situations;
    }

    /** Runs phase 1, queues its indications, and reports its errors. */
    void watch(EventBatch batch, long watermark, Workers workers) {
        if (watch != null) {
            around.activity().begin(name);
            IndicationProcessing.Raised news = watch.advance(batch, watermark, workers);
            raised.addAll(news.indications());
            around.outbox().addAll(news.problems());
        }
    }

    long nextIndicationTime() {
        return raised.isEmpty() ? Long.MAX_VALUE : raised.element().raisedAt();
    }

    void classifyNext(long historyStart) {
        around.activity().begin(name);
        registry.expire(historyStart);
        Objects.requireNonNull(watch).classifier().classify(raised.remove());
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

    /** Between advances no indication is queued, since each was raised before the watermark. */
    ProcessingState.Scenario snapshot() {
        return new ProcessingState.Scenario(
                name,
                watch == null ? null : watch.version(),
                watch == null ? null : watch.snapshot(),
                situations.started(),
                duplicates.snapshot(),
                situations.live().stream().map(Situation::snapshot).toList(),
                registry.snapshot());
    }

    /** Stops watching. The situations can still run. */
    @Override
    public void close() {
        if (watch != null) {
            watch.close();
            watch = null;
        }
    }
}
