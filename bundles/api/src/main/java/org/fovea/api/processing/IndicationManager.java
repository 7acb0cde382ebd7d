package org.fovea.api.processing;

import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyState;

/** Service: watches every stream for hints of a situation (phase 1). Any thread. */
public interface IndicationManager {
    /** Builds a template's phase 1 topology. Throws a TemplateException if the template fails at that. */
    IndicationProcessing start(ScenarioTemplate template, long start, Budgets budgets);

    /** Like {@link #start}, but goes on from a snapshot, which may have been taken with other knowledge. */
    IndicationProcessing resume(ScenarioTemplate template, TopologyState state, Budgets budgets);
}
