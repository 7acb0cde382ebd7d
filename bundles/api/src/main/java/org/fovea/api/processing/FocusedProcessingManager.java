package org.fovea.api.processing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** Service: runs the iterations of situations (phase 3). It keeps no state, so any threads may call it at once. */
public interface FocusedProcessingManager {
    /** A template's error is an outcome, not an exception. */
    IterationOutcome iterate(ScenarioTemplate template, Iteration iteration);

    /** Like {@link #iterate}, but may return before the work is done, so that a whole round can be under way. */
    default Begun begin(ScenarioTemplate template, Iteration iteration) {
        IterationOutcome outcome = iterate(template, iteration);
        return () -> outcome;
    }

    /** An iteration that has been handed over. */
    interface Begun {
        /** Waits for it. */
        IterationOutcome outcome();

        /** Says that its outcome will not be asked for. */
        default void abandon() {}
    }

    /** Runs the merge function and returns the survivor's context. Throws a TemplateException with its place. */
    Map<String, @Nullable Object> merge(
            ScenarioTemplate template, SituationState merged, SituationState survivor, Budgets budgets);

    /**
     * Whether a situation goes on rather than the one in its way. False unless the template says so. Throws a
     * TemplateException with its place.
     */
    boolean survives(ScenarioTemplate template, SituationState requester, SituationState rival, Budgets budgets);

    /**
     * The lost situation that the template takes a new one for, with the context that it is to go on with. Throws a
     * TemplateException with its place.
     *
     * @param candidate the parameters, and the reserved variables that tell of the new one
     * @param part its variables, if it was split off
     */
    Optional<LostSituation> reidentify(
            ScenarioTemplate template,
            Map<String, Object> candidate,
            @Nullable SituationState part,
            List<LostSituation> lost,
            Budgets budgets);
}
