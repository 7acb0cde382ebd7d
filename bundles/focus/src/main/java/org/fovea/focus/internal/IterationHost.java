package org.fovea.focus.internal;

import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.model.Indication;
import org.fovea.api.processing.Budgets;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.topology.TopologyHost;
import org.jspecify.annotations.Nullable;

/** What an iteration allows its rules. The first error ends the iteration. */
final class IterationHost implements TopologyHost {
    private final ProcessingContext context;
    private final Budgets budgets;
    private final @Nullable Tracer tracer;
    private int firings;

    IterationHost(ProcessingContext context, Budgets budgets, @Nullable Tracer tracer) {
        this.context = context;
        this.budgets = budgets;
        this.tracer = tracer;
    }

    @Override
    public ProcessingContext context() {
        return context;
    }

    @Override
    public void indicate(Indication indication) {
        throw new TemplateException("indications are raised only in phase 1");
    }

    @Override
    public int firingBudget() {
        return budgets.firings();
    }

    @Override
    public void firing(RuleInstance rule, long time, Supplier<Map<String, @Nullable Object>> variables) {
        if (++firings > budgets.firings()) {
            throw new TemplateException(
                    rule.template().position(),
                    "the rules fired more than " + budgets.firings() + " times in one iteration");
        }
        if (tracer != null) {
            tracer.fired(rule, time, variables);
        }
    }

    @Override
    public void failed(long time, TemplateException error) {
        throw error;
    }
}
