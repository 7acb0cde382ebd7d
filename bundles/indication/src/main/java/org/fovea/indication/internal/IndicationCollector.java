package org.fovea.indication.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.fovea.api.functions.Model;
import org.fovea.api.model.Indication;
import org.fovea.api.partition.PartRaised;
import org.fovea.api.processing.Budgets;
import org.fovea.api.results.Output;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyHost;
import org.jspecify.annotations.Nullable;

/** Gathers what the phase 1 rules raise. An error costs only the firing that it happened in. */
final class IndicationCollector implements TopologyHost {
    private final ScenarioTemplate template;
    private final Budgets budgets;
    private final IntUnaryOperator rankInWhole;
    private final List<PartRaised.Ranked<Indication>> indications = new ArrayList<>();
    private final List<PartRaised.Ranked<Output.Problem>> problems = new ArrayList<>();
    private int rank;

    IndicationCollector(ScenarioTemplate template, Budgets budgets, IntUnaryOperator rankInWhole) {
        this.template = template;
        this.budgets = budgets;
        this.rankInWhole = rankInWhole;
    }

    PartRaised drain() {
        return indications.isEmpty() && problems.isEmpty() ? PartRaised.NOTHING : takeAll();
    }

    private PartRaised takeAll() {
        PartRaised raised = new PartRaised(List.copyOf(indications), List.copyOf(problems));
        indications.clear();
        problems.clear();
        return raised;
    }

    @Override
    public void turn(int ruleRank) {
        rank = ruleRank;
    }

    @Override
    public @Nullable ProcessingContext context() {
        return null;
    }

    @Override
    public Model model(String name, long time) {
        return template.functions().pureModel(name, time);
    }

    @Override
    public void indicate(Indication indication) {
        indications.add(ranked(indication));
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
        problems.add(ranked(Output.Problem.of(template, 1, time, error)));
    }

    private <T> PartRaised.Ranked<T> ranked(T value) {
        return new PartRaised.Ranked<>(rankInWhole.applyAsInt(rank), value);
    }
}
