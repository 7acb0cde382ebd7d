package org.fovea.processing.internal;

import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IndicationManager;
import org.fovea.api.processing.IndicationProcessing;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.topology.TopologyState;
import org.jspecify.annotations.Nullable;

/** Gives phase 1 of each template to the manager that its deployment asks for. */
record EngineChoice(IndicationManager usual, @Nullable IndicationManager flink) implements IndicationManager {
    @Override
    public IndicationProcessing start(ScenarioTemplate template, long start, Budgets budgets) {
        return managerOf(template).start(template, start, budgets);
    }

    @Override
    public IndicationProcessing resume(ScenarioTemplate template, TopologyState state, Budgets budgets) {
        return managerOf(template).resume(template, state, budgets);
    }

    private IndicationManager managerOf(ScenarioTemplate template) {
        if (!template.options().engine().equals(TemplateOptions.FLINK)) {
            return usual;
        }
        if (flink == null) {
            throw new InputException(Diagnostic.error(
                    SourcePosition.of("--engine"), "unknown-engine", "this engine needs the feature fovea-flink"));
        }
        return flink;
    }
}
