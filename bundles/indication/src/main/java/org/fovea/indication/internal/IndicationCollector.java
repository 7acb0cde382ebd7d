package org.fovea.indication.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.model.Area;
import org.fovea.api.model.Indication;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.results.Output;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyHost;
import org.jspecify.annotations.Nullable;

/** Gathers what the phase 1 rules raise. An error costs only the firing that it happened in. */
final class IndicationCollector implements TopologyHost {
    private static final Comparator<Indication> ORDER =
            Comparator.comparingLong(Indication::raisedAt).thenComparing(Indication::nodes, Area::compare);

    private static final IndicationProcessing.Raised NOTHING = new IndicationProcessing.Raised(List.of(), List.of());

    private final ScenarioTemplate template;
    private final Budgets budgets;
    private final List<Indication> indications = new ArrayList<>();
    private final List<Output.Problem> problems = new ArrayList<>();

    IndicationCollector(ScenarioTemplate template, Budgets budgets) {
        this.template = template;
        this.budgets = budgets;
    }

    IndicationProcessing.Raised drain() {
        return indications.isEmpty() && problems.isEmpty() ? NOTHING : takeAll();
    }

    private IndicationProcessing.Raised takeAll() {
        indications.sort(ORDER);
        IndicationProcessing.Raised raised =
                new IndicationProcessing.Raised(List.copyOf(indications), List.copyOf(problems));
        indications.clear();
        problems.clear();
        return raised;
    }

    @Override
    public @Nullable ProcessingContext context() {
        return null;
    }

    @Override
    public void indicate(Indication indication) {
        indications.add(indication);
    }

    @Override
    public int firingBudget() {
        return budgets.firings();
    }

    @Override
    public void firing(RuleInstance rule, long time, Supplier<Map<String, @Nullable Object>> variables) {
        // Phase 1 is known by its indications alone.
    }

    @Override
    public void failed(long time, TemplateException error) {
        problems.add(Output.Problem.of(template, 1, time, error));
    }
}
