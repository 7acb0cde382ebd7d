package org.fovea.api.processing;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;

/** Processing that can be changed and saved between two calls of {@link #advance}. A change counts from the watermark. */
public interface LiveProcessing extends Processing {
    /** Puts events from before the watermark back into the history, sorted. Only before the first advance. */
    void recall(EventBatch batch);

    /**
     * Lets a template watch, with empty windows, in place of the one of its name. Situations stay on their version.
     * Throws an InputException, and changes nothing, if it fails in phase 0 or closes a cycle.
     *
     * @param version what snapshots call it
     */
    void deploy(String version, ScenarioTemplate template);

    /** Stops a template from watching. Its situations run on. */
    void retire(String template);

    /** Ends a situation as closed. False if it is not live. */
    boolean closeSituation(String template, int situation, String reason, ResultReceiver receiver);

    /** Those that have not run out. */
    List<Mute> mutes();

    void setMutes(List<Mute> mutes);

    /** Each live situation's registration for its next iteration, by template. */
    Map<String, List<AreaRegistration>> areas();

    RunningPrograms programs();

    ProcessingState snapshot();

    /** The time from which a successor needs the events recalled. */
    long historyStart();

    /**
     * Opens the processing that goes on from here on other knowledge. Rules that remain keep their windows, and
     * situations see it from their next iteration. The caller recalls the history into the successor, and closes this
     * one. Throws an InputException, and changes nothing, if live situations or a program could not go on.
     *
     * @param origin what a refusal calls the knowledge
     * @param versions gives a version of a template on the new knowledge, or throws an InputException
     * @param programs likewise
     */
    Successor withKnowledge(
            String origin,
            StreamCatalog streams,
            Function<String, ScenarioTemplate> versions,
            Function<String, CompiledProgram> programs);

    /**
     * Processing on new knowledge.
     *
     * @param suspended the templates that cannot run on it and no longer watch, by name, with what they lack
     */
    record Successor(LiveProcessing processing, Map<String, InputException> suspended) {}
}
