package org.fovea.api.template;

import java.time.Duration;
import java.util.List;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/**
 * Phase 3.
 *
 * @param lookBack how far before its frame an iteration's functions may read
 */
public record FocusedSituationProcessing(
        SourcePosition position,
        Duration lookBack,
        @Nullable Expression contextInitialization,
        @Nullable Expression preIteration,
        StreamProcessingBuilder builder,
        @Nullable Expression postIteration,
        List<PublishRule> publishRules,
        List<TerminationRule> terminationRules,
        RegistrationQuery next,
        @Nullable Expression mergeFunction) {
    /** Publishes variables, named with their {@code $$}, as an interim result. */
    public record PublishRule(List<String> variables, Expression condition) {}

    /** Ends a situation: as false if there are no variables, else with them as its final result. */
    public record TerminationRule(Expression condition, List<String> variables, Expression keepRegistration) {}
}
