package org.fovea.api.processing;

import java.util.Map;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** Service: runs the iterations of situations (phase 3). It keeps no state, so any threads may call it at once. */
public interface FocusedProcessingManager {
    /** A template's error is an outcome, not an exception. */
    IterationOutcome iterate(ScenarioTemplate template, Iteration iteration);

    /** Runs the merge function and returns the survivor's context. Throws a TemplateException with its place. */
    Map<String, @Nullable Object> merge(
            ScenarioTemplate template, SituationState merged, SituationState survivor, Budgets budgets);
}
