package org.fovea.api.processing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.Times;
import org.fovea.api.results.Output;
import org.fovea.api.topology.TopologyState;
import org.jspecify.annotations.Nullable;

/**
 * Processing between two calls, as immutable plain data. With the templates and the recent events, it is all that
 * another manager needs to go on exactly where this one stopped.
 *
 * @param watermark all work before it is done
 * @param position the time of the latest piece of work
 * @param newest the time of the newest event; {@link #NOT_STARTED} before the first
 * @param keptFrom no look-back reaches before it, since the history may have forgotten those events
 * @param derived the events of watched derived streams, as far back as the history, in the order of each stream
 * @param owed derived events, by time, that programs are to get again although their writer is gone
 */
public record ProcessingState(
        long watermark,
        long position,
        long newest,
        long keptFrom,
        long iterations,
        List<Scenario> scenarios,
        List<Mute> mutes,
        List<DerivedEvent> derived,
        List<Program> programs,
        List<DerivedEvent> owed) {
    public static final long NOT_STARTED = -Times.LIMIT;

    public static final ProcessingState EMPTY = startedAt(NOT_STARTED);

    /** With nothing deployed, and a clock that runs from a time on, so that it does not wait for the first event. */
    public static ProcessingState startedAt(long time) {
        return new ProcessingState(
                time, NOT_STARTED, time, NOT_STARTED, 0, List.of(), List.of(), List.of(), List.of(), List.of());
    }

    /** The same with programs that have yet to start, each with its name as its version. */
    public ProcessingState withNewPrograms(Collection<String> names) {
        return left(
                scenarios,
                Stream.concat(
                                programs.stream(),
                                names.stream().map(name -> new Program(name, name, false, false, null)))
                        .toList(),
                List.of());
    }

    /** The same with derived events to come, whose writers do not run. */
    public ProcessingState owing(List<DerivedEvent> events) {
        return left(scenarios, programs, events);
    }

    /** The versions of templates that are needed to resume. */
    public Set<String> versions() {
        Set<String> versions = new TreeSet<>();
        for (Scenario scenario : scenarios) {
            if (scenario.version() != null) {
                versions.add(scenario.version());
            }
            scenario.situations().forEach(situation -> versions.add(situation.version()));
        }
        return versions;
    }

    /**
     * The same, but a template has no version, situations or registrations, and numbers on after {@code started}.
     *
     * @param written the derived events that it wrote after this state, which its watchers must see again
     */
    public ProcessingState without(String template, int started, List<DerivedEvent> written) {
        List<Scenario> others = new ArrayList<>(scenarios);
        others.removeIf(scenario -> scenario.name().equals(template));
        others.add(Scenario.idle(template, started));
        return left(List.copyOf(others), programs, written);
    }

    /** The same without a program, which wrote these derived events after this state. */
    public ProcessingState withoutProgram(String name, List<DerivedEvent> written) {
        return left(
                scenarios,
                programs.stream()
                        .filter(program -> !program.name().equals(name))
                        .toList(),
                written);
    }

    private ProcessingState left(
            List<Scenario> otherScenarios, List<Program> otherPrograms, List<DerivedEvent> written) {
        return new ProcessingState(
                watermark,
                position,
                newest,
                keptFrom,
                iterations,
                otherScenarios,
                mutes,
                Stream.concat(derived.stream(), written.stream()).toList(),
                otherPrograms,
                Stream.concat(owed.stream(), written.stream())
                        .sorted(Comparator.comparingLong(DerivedEvent::time))
                        .toList());
    }

    /**
     * A running program.
     *
     * @param started whether its clock runs
     * @param stopped whether its timers exceeded their budget
     * @param state as its operator saved it
     */
    public record Program(
            String name,
            String version,
            boolean started,
            boolean stopped,
            @Nullable Object state) {}

    /**
     * All versions of one template.
     *
     * @param version the one that watches; null if none does
     * @param phaseOne null if none watches, or no event has come yet
     * @param started how many situations it has had
     * @param recent the indications that could still have a duplicate, oldest first
     * @param lost in order of ending
     * @param watches the derived streams that its versions read, as of the last change of any template
     */
    public record Scenario(
            String name,
            @Nullable String version,
            @Nullable TopologyState phaseOne,
            int started,
            List<Indication> recent,
            List<Situation> situations,
            RegistryState registry,
            List<LostSituation> lost,
            List<String> watches) {
        public static Scenario idle(String name, int started) {
            return new Scenario(
                    name, null, null, started, List.of(), List.of(), RegistryState.EMPTY, List.of(), List.of());
        }
    }

    /**
     * A live situation.
     *
     * @param version that of the template it began with
     * @param registration the one for its next iteration
     * @param indications all that it has been given
     * @param lastRun its context, with the reserved variables of its last iteration. Before the first it is null; or,
     *     if it was split off or handed back, the context that it starts with, under {@code registration}
     * @param merged the situations that merged into it since its last turn
     * @param repeats the iterations in a row that had its last frame end
     * @param results how many it has published
     * @param origin until a result has told of it
     */
    public record Situation(
            String version,
            AreaRegistration registration,
            List<Indication> indications,
            @Nullable SituationState lastRun,
            List<SituationState> merged,
            int repeats,
            int results,
            Output.Result.@Nullable Origin origin) {}
}
