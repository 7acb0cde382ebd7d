package org.fovea.api.processing;

import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.template.ScenarioTemplate;

/** Service: classifies indications (phase 2) and keeps the schedule. Any thread. */
public interface ProcessingManager {
    /** The code of a mistake in phase 0. */
    String PHASE_0 = "phase-0";

    /** The code of one that more knowledge would mend. */
    String MISSING_KNOWLEDGE = "missing-knowledge";

    /**
     * Runs phase 0 of each template. Throws an InputException if one fails there, or they watch each other in a cycle.
     *
     * @param templates at least one, with distinct names, on the same knowledge
     * @param start where the phase 1 clock starts
     */
    LiveProcessing start(
            List<ScenarioTemplate> templates, long start, ProcessingSettings settings, Stopwatch stopwatch);

    /**
     * Goes on from a snapshot, or from {@link ProcessingState#EMPTY}. Phase 1 starts at the first event. Throws an
     * InputException if a template fails in phase 0.
     *
     * @param versions the templates that the state names, all on the knowledge that the streams are from
     * @param programs likewise, by version
     */
    LiveProcessing resume(
            ProcessingState state,
            Map<String, ScenarioTemplate> versions,
            Map<String, CompiledProgram> programs,
            StreamCatalog streams,
            ProcessingSettings settings,
            Stopwatch stopwatch,
            Activity activity);

    /** From a state without programs. */
    default LiveProcessing resume(
            ProcessingState state,
            Map<String, ScenarioTemplate> versions,
            StreamCatalog streams,
            ProcessingSettings settings,
            Stopwatch stopwatch,
            Activity activity) {
        return resume(state, versions, Map.of(), streams, settings, stopwatch, activity);
    }
}
