package org.fovea.learning.internal.train;

import java.util.List;
import java.util.Map;
import org.fovea.api.learning.Trainer;
import org.jspecify.annotations.Nullable;

/**
 * What a user asks of a training. What is null or empty is worked out from the data.
 *
 * @param holdout the share of the examples that is kept back
 */
public record Recipe(
        String name,
        int version,
        String kind,
        Trainer.@Nullable Task task,
        List<String> features,
        List<String> categories,
        @Nullable String target,
        Map<String, String> options,
        long seed,
        @Nullable Double holdout) {}
