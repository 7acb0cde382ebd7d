package org.fovea.focus.internal;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.Iteration;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.processing.LostSituation;
import org.fovea.api.processing.SituationState;
import org.fovea.api.template.Expression;
import org.fovea.api.template.IdentityRules;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.Variables;
import org.fovea.api.topology.TopologyRunner;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Runs iterations and merge functions on the caller's thread. */
@Component
public final class LocalFocusedProcessingManager implements FocusedProcessingManager {
    private final TopologyRunner topologies;

    @Activate
    public LocalFocusedProcessingManager(
            @Reference(policyOption = ReferencePolicyOption.GREEDY) TopologyRunner topologies) {
        this.topologies = topologies;
    }

    @Override
    public IterationOutcome iterate(ScenarioTemplate template, Iteration iteration) {
        return new IterationRun(template, iteration, topologies).run();
    }

    @Override
    public Map<String, @Nullable Object> merge(
            ScenarioTemplate template, SituationState merged, SituationState survivor, Budgets budgets) {
        Expression function = template.processing().mergeFunction();
        if (function == null) {
            return survivor.context();
        }
        PlainData data = new PlainData(template.functions(), budgets);
        Map<String, @Nullable Object> variables = data.thaw(survivor.context());
        Map<String, Object> reserved = new HashMap<>(template.parameters());
        reserved.put(
                Variables.CONTEXT_A,
                Collections.unmodifiableMap(
                        new ContextMap(IterationContext.reserved(template, merged), data.thaw(merged.context()))));
        reserved.put(Variables.CONTEXT_B, new ContextMap(IterationContext.reserved(template, survivor), variables));
        return function.evaluate(
                new ProcessingContext(null, reserved, new HashMap<>()), ignored -> data.freeze(variables));
    }

    @Override
    public boolean survives(
            ScenarioTemplate template, SituationState requester, SituationState rival, Budgets budgets) {
        Expression function = template.identity().mergeSurvivor();
        return function != null && new IdentityFunctions(template, budgets).survives(function, requester, rival);
    }

    @Override
    public Optional<LostSituation> reidentify(
            ScenarioTemplate template,
            Map<String, Object> candidate,
            @Nullable SituationState part,
            List<LostSituation> lost,
            Budgets budgets) {
        IdentityRules.Reidentification rule = template.identity().reidentification();
        return rule == null
                ? Optional.empty()
                : new IdentityFunctions(template, budgets).reidentify(rule.function(), candidate, part, lost);
    }
}
