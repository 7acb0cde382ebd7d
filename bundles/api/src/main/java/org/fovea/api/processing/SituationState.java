package org.fovea.api.processing;

import java.util.List;
import java.util.Map;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.jspecify.annotations.Nullable;

/**
 * All that a situation carries from one iteration to the next.
 *
 * @param indications the one that started it, then those that joined
 * @param context the template's own variables, as immutable plain data
 */
public record SituationState(
        AreaRegistration registration, List<Indication> indications, Map<String, @Nullable Object> context) {}
