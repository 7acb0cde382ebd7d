package org.fovea.processing.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.SituationState;
import org.fovea.api.results.Output;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** A live situation between its iterations. */
final class Situation {
    private final List<Indication> indications = new ArrayList<>();
    private final Queue<SituationState> merged = new ArrayDeque<>();
    private final Version version;
    private AreaRegistration registration;
    private Map<String, @Nullable Object> context = Map.of();
    private List<Indication> indicationsOfLastRun = List.of();
    private @Nullable AreaRegistration lastRun;
    private boolean partial;
    private int repeats;
    private int results;

    Situation(Version version, AreaRegistration first, Indication indication) {
        this.version = version;
        registration = first;
        indications.add(indication);
    }

    Situation(Version version, ProcessingState.Situation saved) {
        this.version = version;
        registration = saved.registration();
        indications.addAll(saved.indications());
        merged.addAll(saved.merged());
        repeats = saved.repeats();
        results = saved.results();
        SituationState last = saved.lastRun();
        if (last != null) {
            lastRun = last.registration();
            indicationsOfLastRun = last.indications();
            context = last.context();
        }
    }

    ProcessingState.Situation snapshot() {
        return new ProcessingState.Situation(
                version.id(),
                registration,
                List.copyOf(indications),
                lastRun == null ? null : state(),
                List.copyOf(merged),
                repeats,
                results);
    }

    /** The version that it began with. */
    ScenarioTemplate template() {
        return version.template();
    }

    int number() {
        return registration.situation();
    }

    /** The last one granted. */
    AreaRegistration registration() {
        return registration;
    }

    void moveTo(AreaRegistration granted) {
        registration = granted;
    }

    void join(Indication indication) {
        indications.add(indication);
    }

    /** Notes that the iteration of its registration is about to run. */
    void beginIteration(boolean onPartialInput) {
        repeats =
                lastRun != null && lastRun.frame().end() == registration.frame().end() ? repeats + 1 : 1;
        lastRun = registration;
        partial = onPartialInput;
        if (indicationsOfLastRun.size() < indications.size()) {
            indicationsOfLastRun = List.copyOf(indications);
        }
    }

    /** The iterations in a row that had the present frame end. */
    int repeats() {
        return repeats;
    }

    /** Its context, with the reserved variables of the iteration that is running or ran last. */
    SituationState state() {
        return new SituationState(Objects.requireNonNull(lastRun), indicationsOfLastRun, context);
    }

    void setContext(Map<String, @Nullable Object> variables) {
        context = variables;
    }

    /** A registry with a policy of its own may refuse a first request. There is then no context yet to merge. */
    void absorb(Situation other) {
        if (other.lastRun == null) {
            indications.addAll(other.indications);
        } else {
            merged.add(other.state());
        }
    }

    /** The situations that merged into it since its last turn, in order. */
    Queue<SituationState> merged() {
        return merged;
    }

    /** At the end of the input, a frame runs if it holds the newest event, and after that only its repeats. */
    boolean mayRunPartially(long newest) {
        TimeFrame frame = registration.frame();
        return partial ? frame.equals(Objects.requireNonNull(lastRun).frame()) : frame.start() <= newest;
    }

    Output.Result result(
            Output.Result.Type type,
            Map<String, @Nullable Object> values,
            @Nullable Integer into,
            @Nullable String reason) {
        int iteration = lastRun == null ? 0 : lastRun.iteration();
        TimeFrame frame = Objects.requireNonNullElse(lastRun, registration).frame();
        return new Output.Result(
                template().name(), number(), ++results, type, iteration, frame, partial, values, into, reason);
    }
}
