package org.fovea.rules.internal.application;

import java.util.List;
import java.util.Map;
import org.fovea.api.entities.EntityProvider;
import org.fovea.api.functions.Functions;
import org.fovea.api.knowledge.Knowledge;
import org.jspecify.annotations.Nullable;

/**
 * What an application is read against.
 *
 * @param knowledge null for an editor's check, which also takes the names of models on trust
 * @param parameters values for resources, as typed
 */
public record Setting(
        Functions functions,
        List<EntityProvider> providers,
        @Nullable Knowledge knowledge,
        Map<String, String> parameters) {}
