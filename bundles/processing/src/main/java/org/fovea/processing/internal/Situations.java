package org.fovea.processing.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** The live situations of one template: how they start, move and end, kept in step with the registry. */
final class Situations {
    private final String template;
    private final AreaRegistry registry;
    private final ResultReceiver out;
    private final Map<Integer, Situation> live = new LinkedHashMap<>();
    private final NavigableMap<Long, List<Situation>> byFrameEnd = new TreeMap<>();
    private int started;

    Situations(
            ProcessingState.Scenario saved,
            Function<String, Version> versions,
            AreaRegistry registry,
            ResultReceiver out) {
        this.template = saved.name();
        this.started = saved.started();
        this.registry = registry;
        this.out = out;
        for (ProcessingState.Situation state : saved.situations()) {
            Situation situation = new Situation(versions.apply(state.version()), state);
            live.put(situation.number(), situation);
            enqueue(situation);
        }
    }

    int started() {
        return started;
    }

    /** Starts one on nodes that no one has locked, and returns its number. */
    int start(Version version, Indication indication, TimeFrame frame, Area locked, Area focus) {
        Situation situation =
                new Situation(version, new AreaRegistration(++started, 1, frame, locked, focus), indication);
        live.put(started, situation);
        register(situation, situation.registration());
        return started;
    }

    /** An ended situation may still hold nodes, and then takes the indication without looking at it. */
    void join(int number, Indication indication) {
        Situation situation = live.get(number);
        if (situation != null) {
            situation.join(indication);
        }
    }

    /** In order of number. */
    List<Situation> live() {
        return List.copyOf(live.values());
    }

    long nextFrameEnd() {
        return byFrameEnd.isEmpty() ? Long.MAX_VALUE : byFrameEnd.firstKey();
    }

    /** Those with the earliest frame end, in order of number. They are due again once they register. */
    List<Situation> takeRound() {
        List<Situation> round = byFrameEnd.pollFirstEntry().getValue();
        round.sort(Comparator.comparingInt(Situation::number));
        return round;
    }

    void beginTurn(Situation situation) {
        report(registry.beginTurn(situation.number()));
    }

    void publish(Situation situation, Map<String, @Nullable Object> values) {
        out.receive(situation.result(Output.Result.Type.INTERIM, values, null, null));
    }

    /** Moves a situation on, or merges it into the one that is in its way. */
    void register(Situation situation, AreaRegistration request) {
        AreaRegistry.Decision decision = registry.request(request);
        out.receive(new Output.Requested(template, request, decision.collidesWith()));
        report(decision.releases());
        if (decision.granted()) {
            situation.moveTo(request);
            enqueue(situation);
            return;
        }
        int survivor = decision.collidesWith().get(0);
        Objects.requireNonNull(live.get(survivor)).absorb(situation);
        live.remove(situation.number());
        String reason = "it asked for nodes that situation " + survivor + " has locked";
        out.receive(situation.result(Output.Result.Type.MERGED, Map.of(), survivor, reason));
    }

    void end(
            Situation situation,
            Output.Result.Type type,
            Map<String, @Nullable Object> values,
            String reason,
            boolean keep) {
        live.remove(situation.number());
        out.receive(situation.result(type, values, null, reason));
        report(registry.end(situation.number(), keep));
    }

    void fail(Situation situation, TemplateException error) {
        Output.Problem problem = Output.Problem.of(
                situation.template(), 3, situation.registration().frame().end(), error);
        out.receive(problem);
        end(situation, Output.Result.Type.FAILED, Map.of(), problem.message(), false);
    }

    /** Ends a situation between its turns. False if it is not live. */
    boolean close(int number, String reason) {
        Situation situation = live.get(number);
        if (situation == null) {
            return false;
        }
        byFrameEnd.computeIfPresent(
                situation.registration().frame().end(),
                (end, round) -> round.remove(situation) && round.isEmpty() ? null : round);
        beginTurn(situation);
        end(situation, Output.Result.Type.CLOSED, Map.of(), reason, false);
        return true;
    }

    private void enqueue(Situation situation) {
        byFrameEnd
                .computeIfAbsent(situation.registration().frame().end(), end -> new ArrayList<>())
                .add(situation);
    }

    private void report(List<AreaRegistry.Release> releases) {
        releases.forEach(release -> out.receive(new Output.Released(template, release)));
    }
}
