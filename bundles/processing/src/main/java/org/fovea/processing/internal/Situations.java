package org.fovea.processing.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.DerivedEvent;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.RegistryState;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** The live situations of one template: how they start, move and end, kept in step with the registry. */
final class Situations {
    private final String template;
    private final Surroundings around;
    private final ResultReceiver out;
    private final LostIdentities lost;
    private final Map<Integer, Situation> live = new TreeMap<>();
    private final NavigableMap<Long, List<Situation>> byFrameEnd = new TreeMap<>();
    private AreaRegistry registry;
    private int started;

    Situations(ProcessingState.Scenario saved, Function<String, Version> versions, Surroundings around) {
        this.template = saved.name();
        this.started = saved.started();
        this.around = around;
        this.out = around.out();
        this.lost = new LostIdentities(saved.lost(), around);
        this.registry = saved.registry().equals(RegistryState.EMPTY)
                ? around.areas().open()
                : around.areas().resume(saved.registry());
        for (ProcessingState.Situation state : saved.situations()) {
            Situation situation = new Situation(versions.apply(state.version()), state);
            live.put(situation.number(), situation);
            enqueue(situation);
        }
    }

    int started() {
        return started;
    }

    AreaRegistry registry() {
        return registry;
    }

    LostIdentities lost() {
        return lost;
    }

    int nextNumber() {
        return ++started;
    }

    /** To a registry an ended situation stays ended, so it must have forgotten a number before that is used again. */
    void releaseRemains(int ended) {
        RegistryState state = registry.snapshot();
        List<AreaRegistry.Release> remains = state.holds().stream()
                .filter(hold -> hold.owner() == ended)
                .map(hold -> new AreaRegistry.Release(hold.requested(), ended, AreaRegistry.Reason.ENDED))
                .toList();
        if (!remains.isEmpty()) {
            registry = around.areas().resume(state.without(ended));
            report(remains);
        }
    }

    /** Makes a situation live, asks for its first registration, and returns its number. */
    int admit(Situation situation) {
        live.put(situation.number(), situation);
        register(situation, situation.registration());
        return situation.number();
    }

    /** The lowest-numbered other live situation that has locked some of the nodes that one is about to ask for. */
    @Nullable
    Situation firstInTheWay(Situation situation, IterationOutcome.Continue next) {
        return inTheWay(next)
                .filter(number -> number != situation.number())
                .min(Comparator.naturalOrder())
                .map(live::get)
                .orElse(null);
    }

    /** The live situations that have locked some of these nodes, perhaps more than once. */
    Stream<Integer> inTheWay(IterationOutcome.Continue request) {
        return registry.collisions(request.locked(), request.frame()).stream()
                .filter(collision -> collision.gradeLa() > 0)
                .map(collision -> collision.registration().situation())
                .filter(live::containsKey);
    }

    /** Merges a situation into the one whose way it is in. */
    void giveWay(Situation situation, Situation survivor) {
        withdraw(situation);
        mergeInto(
                survivor,
                situation,
                "situation " + survivor.number() + " asked for its nodes, and was chosen to survive");
        report(registry.end(situation.number(), false));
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
        tell(situation, situation.result(Output.Result.Type.INTERIM, values, null, null));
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
        mergeInto(
                Objects.requireNonNull(live.get(survivor)),
                situation,
                "it asked for nodes that situation " + survivor + " has locked");
    }

    private void mergeInto(Situation survivor, Situation situation, String reason) {
        survivor.absorb(situation);
        conclude(situation, situation.result(Output.Result.Type.MERGED, Map.of(), survivor.number(), reason));
    }

    void end(
            Situation situation,
            Output.Result.Type type,
            Map<String, @Nullable Object> values,
            String reason,
            boolean keep) {
        conclude(situation, situation.result(type, values, null, reason));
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
        withdraw(situation);
        end(situation, Output.Result.Type.CLOSED, Map.of(), reason, false);
        return true;
    }

    /** Readies a situation to end out of turn. */
    private void withdraw(Situation situation) {
        byFrameEnd.computeIfPresent(
                situation.registration().frame().end(),
                (end, round) -> round.remove(situation) && round.isEmpty() ? null : round);
        beginTurn(situation);
    }

    private void conclude(Situation situation, Output.Result ending) {
        live.remove(situation.number());
        lost.remember(situation, ending);
        tell(situation, ending);
    }

    private void tell(Situation situation, Output.Result result) {
        out.receive(result);
        Timeline timeline = around.timeline();
        if (timeline.derived().isWanted(template)) {
            DerivedEvent event = DerivedStreams.event(
                    result,
                    timeline.now(),
                    situation.current().locked(),
                    situation.template().knowledge());
            timeline.derived().add(event);
            out.receive(new Output.Derived(event));
        }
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
