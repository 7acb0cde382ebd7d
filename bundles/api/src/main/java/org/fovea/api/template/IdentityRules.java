package org.fovea.api.template;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a template says about the identity of its situations. Every part is optional.
 *
 * @param mergeSurvivor gives the one of two merging situations that goes on
 */
public record IdentityRules(
        @Nullable Expression mergeSurvivor,
        List<Split> splits,
        @Nullable Reidentification reidentification) {
    /**
     * Starts a situation for each member of a collection.
     *
     * @param variable holds the member while the function runs on a copy of the context
     */
    public record Split(Expression members, String variable, Expression function) {}

    /**
     * Picks the lost situation, if any, that one about to start is.
     *
     * @param within how long an ended situation is remembered
     */
    public record Reidentification(Duration within, Expression function) {}
}
