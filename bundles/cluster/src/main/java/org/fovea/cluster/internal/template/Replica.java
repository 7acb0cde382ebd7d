package org.fovea.cluster.internal.template;

import java.util.function.Function;
import org.fovea.api.functions.Models;
import org.fovea.api.template.ScenarioTemplate;

/** A coordinator's template, compiled on this node, with the models of one moment. */
public record Replica(ScenarioTemplate template, Models models) {
    /** All of the template's code must run within this, on the calling thread. */
    public <T> T run(Function<ScenarioTemplate, T> work) {
        return CurrentModels.with(models, () -> work.apply(template));
    }
}
