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
    private Output.Result.@Nullable Origin origin;

    Situation(Version version, AreaRegistration first, Indication indication) {
        this.version = version;
        registration = first;
        indications.add(indication);
    }

    /**
     * One that is split off or handed back, and so starts with a context.
     *
     * @param repeats the iterations in a row that led up to it with the end of its first frame
     * @param results how many its number has published
     */
    Situation(Version version, SituationState start, int repeats, int results, Output.Result.Origin origin) {
        this(version, start.registration(), start.indications().get(0));
        this.context = start.context();
        this.repeats = repeats;
        this.results = results;
        this.origin = origin;
    }

    Situation(Version version, ProcessingState.Situation saved) {
        this.version = version;
        registration = saved.registration();
        indications.addAll(saved.indications());
        merged.addAll(saved.merged());
        repeats = saved.repeats();
        results = saved.results();
        origin = saved.origin();
        SituationState last = saved.lastRun();
        if (last != null) {
            context = last.context();
        }
        if (last != null && last.registration().iteration() < registration.iteration()) {
            lastRun = last.registration();
            indicationsOfLastRun = last.indications();
        }
    }

    ProcessingState.Situation snapshot() {
        return new ProcessingState.Situation(
                version.id(),
                registration,
                List.copyOf(indications),
                hasContext() ? state() : null,
                List.copyOf(merged),
                repeats,
                results,
                origin);
    }

    Version version() {
        return version;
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
        repeats = repeatsBefore(registration.frame()) + 1;
        lastRun = registration;
        partial = onPartialInput;
        if (indicationsOfLastRun.size() < indications.size()) {
            indicationsOfLastRun = List.copyOf(indications);
        }
    }

    /** The iterations in a row, up to now, that had the end of this frame. */
    int repeatsBefore(TimeFrame frame) {
        return current().frame().end() == frame.end() ? repeats : 0;
    }

    /** False until its first iteration, unless it was given one. */
    boolean hasContext() {
        return lastRun != null || registration.iteration() > 1;
    }

    /** Its context, with the reserved variables of the iteration that is running or ran last, or else of its first. */
    SituationState state() {
        return new SituationState(
                current(), lastRun == null ? List.copyOf(indications) : indicationsOfLastRun, context);
    }

    /** That of the iteration that is running or ran last, or else of its first. */
    AreaRegistration current() {
        return lastRun == null ? registration : lastRun;
    }

    void setContext(Map<String, @Nullable Object> variables) {
        context = variables;
    }

    /** One that has no context yet leaves only its indications. */
    void absorb(Situation other) {
        merged.addAll(other.merged);
        if (other.hasContext()) {
            merged.add(other.state());
        } else {
            indications.addAll(other.indications);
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

    /** Whether a part that it splits off with this frame has any input left to run on. */
    boolean leavesInputFor(TimeFrame frame) {
        return !partial || frame.equals(current().frame());
    }

    Output.Result result(
            Output.Result.Type type,
            Map<String, @Nullable Object> values,
            @Nullable Integer into,
            @Nullable String reason) {
        int iteration = lastRun == null ? registration.iteration() - 1 : lastRun.iteration();
        Output.Result result = new Output.Result(
                template().name(),
                number(),
                ++results,
                type,
                iteration,
                current().frame(),
                partial,
                values,
                into,
                reason,
                origin);
        origin = null;
        return result;
    }
}
