package org.fovea.api.processing;

import java.util.List;
import org.fovea.api.template.ScenarioTemplate;

/** Service: classifies indications (phase 2) and keeps the schedule. Any thread. */
public interface ProcessingManager {
    /**
     * Runs phase 0 of each template. Throws an InputException if one fails there.
     *
     * @param templates at least one, with distinct names, on the same knowledge
     * @param start where the phase 1 clock starts
     */
    Processing start(List<ScenarioTemplate> templates, long start, ProcessingSettings settings, Stopwatch stopwatch);
}
