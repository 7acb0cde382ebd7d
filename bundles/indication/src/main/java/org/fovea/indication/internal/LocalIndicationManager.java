package org.fovea.indication.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.model.Area;
import org.fovea.api.partition.IndicationSplitter;
import org.fovea.api.partition.SplitPhaseOne;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.Expression;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.Variables;
import org.fovea.api.topology.TopologyRunner;
import org.fovea.api.topology.TopologyState;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Builds the phase 1 topology from a template and its knowledge, and runs it in this process. */
@Component
public final class LocalIndicationManager implements IndicationManager, IndicationSplitter {
    private final TopologyRunner topologies;

    @Activate
    public LocalIndicationManager(@Reference(policyOption = ReferencePolicyOption.GREEDY) TopologyRunner topologies) {
        this.topologies = topologies;
    }

    @Override
    public IndicationProcessing start(ScenarioTemplate template, long start, Budgets budgets) {
        IndicationCollector collector = new IndicationCollector(template, budgets, rank -> rank);
        return new PhaseOne(topologies.start(build(template), start, collector), collector);
    }

    @Override
    public IndicationProcessing resume(ScenarioTemplate template, TopologyState state, Budgets budgets) {
        IndicationCollector collector = new IndicationCollector(template, budgets, rank -> rank);
        return new PhaseOne(topologies.resume(build(template), state, collector), collector);
    }

    @Override
    public SplitPhaseOne split(ScenarioTemplate template, int partitions) {
        return new SplitRules(template, topologies.plan(build(template)), partitions);
    }

    private static List<RuleInstance> build(ScenarioTemplate template) {
        Map<String, Object> reserved = new HashMap<>(template.parameters());
        ProcessingContext context = new ProcessingContext(template.knowledge(), reserved, new HashMap<>());
        Expression query = template.indication().indicationNodes();
        Area nodes = query.evaluate(context, Area::from);
        if (nodes.isEmpty()) {
            throw TemplateException.lackingKnowledge(query.position(), "this query finds no nodes in the knowledge");
        }
        reserved.put(Variables.INDICATION_NODES, nodes);
        List<RuleInstance> rules = template.indication().builder().build(context);
        if (rules.isEmpty()) {
            throw TemplateException.lackingKnowledge(
                    query.position(), "the builder made no rule for these " + nodes.size() + " nodes");
        }
        return rules;
    }
}
