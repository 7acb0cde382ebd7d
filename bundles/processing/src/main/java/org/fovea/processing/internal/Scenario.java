package org.fovea.processing.internal;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.Indication;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.results.Output;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** All versions of one template, as the schedule sees them: a queue of indications, and rounds that fall due. */
final class Scenario implements AutoCloseable {
    private final String name;
    private final Surroundings around;

    private final Situations situations;
    private final Duplicates duplicates;
    private final Rounds rounds;
    private final Queue<Indication> raised = new ArrayDeque<>();
    private @Nullable Watch watch;
    private List<String> watches;
    private List<Scenario> upstream = List.of();
    private boolean followsPrograms;

    /** Phase 1 has run up to here. */
    private long watched;

    /** No version watches until {@link #watchWith}. */
    Scenario(ProcessingState.Scenario saved, Function<String, Version> versions, Surroundings around) {
        this.name = saved.name();
        this.around = around;
        this.watches = saved.watches();
        this.watched = around.timeline().watermark();
        this.situations = new Situations(saved, versions, around);
        this.duplicates = new Duplicates(saved.recent());
        this.rounds = new Rounds(situations, around);
    }

    /** If the start throws, the version before goes on watching. */
    void watchWith(Version version, Consumer<Watch> start) {
        Watch next = new Watch(version, new IndicationClassifier(version, situations, duplicates, around), around);
        start.accept(next);
        close();
        watch = next;
    }

    Situations situations() {
        return situations;
    }

    String name() {
        return name;
    }

    /** The derived streams that it reads, as last set. */
    List<String> watches() {
        return watches;
    }

    /** The version that watches, and those of its live situations. */
    Stream<ScenarioTemplate> versions() {
        return Stream.concat(
                        Stream.ofNullable(watch).map(Watch::version),
                        situations.live().stream().map(Situation::version))
                .map(Version::template);
    }

    /** The derived streams that its versions read now. */
    List<String> presentInputs() {
        return versions()
                .flatMap(template -> template.inputs().stream())
                .map(DerivedInput::stream)
                .distinct()
                .toList();
    }

    void follow(Dependencies dependencies, Map<String, Scenario> writers) {
        watches = dependencies.watches().getOrDefault(name, List.of());
        followsPrograms = watches.stream().anyMatch(DerivedInput::isPublished);
        upstream = dependencies.upstream(name).stream()
                .flatMap(stream -> Stream.ofNullable(writers.get(stream)))
                .toList();
    }

    /**
     * Runs phase 1 as far as its input is complete, queues its indications, and reports its errors.
     *
     * @param batch all readings from the last watermark to before this one
     */
    void watch(EventBatch batch, long watermark, ProgramWork programs, Workers workers) {
        long until = followsPrograms ? Math.min(watermark, programs.horizon()) : watermark;
        for (Scenario writer : upstream) {
            until = Math.min(until, writer.horizon());
        }
        if (until <= watched) {
            return;
        }
        if (watch != null) {
            around.activity().begin(name);
            EventBatch events =
                    watches.isEmpty() ? batch : input(watch.version().template(), batch, until);
            IndicationProcessing.Raised news = watch.advance(events, until, workers);
            raised.addAll(news.indications());
            around.outbox().addAll(news.problems());
        }
        watched = until;
    }

    private EventBatch input(ScenarioTemplate reader, EventBatch batch, long until) {
        EventBatch readings = batch.slice(batch.indexOf(watched), batch.indexOf(until));
        return around.timeline().derived().mixInto(readings, reader, new TimeFrame(watched, until), null);
    }

    /** It will publish nothing more before this time. */
    private long horizon() {
        return Math.min(watched, Math.min(nextRoundEnd(), nextIndicationTime()));
    }

    long nextIndicationTime() {
        return raised.isEmpty() ? Long.MAX_VALUE : raised.element().raisedAt();
    }

    void classifyNext(long historyStart) {
        around.activity().begin(name);
        situations.registry().expire(historyStart);
        Objects.requireNonNull(watch).classifier().classify(raised.remove());
    }

    long nextRoundEnd() {
        return situations.nextFrameEnd();
    }

    /** Runs the next round, for those of its situations that may run, and returns how many they were. */
    int runRound(long historyStart, Predicate<Situation> mayRun, boolean partial, Workers workers) {
        List<Situation> due = situations.takeRound().stream().filter(mayRun).toList();
        if (!due.isEmpty()) {
            situations.registry().expire(historyStart);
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
                watch == null ? null : watch.version().id(),
                watch == null ? null : watch.snapshot(),
                situations.started(),
                duplicates.snapshot(),
                situations.live().stream().map(Situation::snapshot).toList(),
                situations.registry().snapshot(),
                situations.lost().snapshot(),
                watches);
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
