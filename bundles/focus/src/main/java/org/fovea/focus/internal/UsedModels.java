package org.fovea.focus.internal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.functions.ModelUse;
import org.fovea.api.processing.SituationState;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.Variables;
import org.jspecify.annotations.Nullable;

/** Gives a whole iteration one version of each model, and notes in the context which it used. */
final class UsedModels implements ModelCalls {
    private final ScenarioTemplate template;
    private final long raisedAt;
    private final ModelCalls inForce;
    private final Map<String, @Nullable Object> variables;
    private final Map<String, Model> used = new LinkedHashMap<>();

    UsedModels(ScenarioTemplate template, SituationState state, Map<String, @Nullable Object> variables) {
        this.template = template;
        this.raisedAt = state.indications().get(0).raisedAt();
        // Both times lie before the watermark, so no later change can alter what held then.
        this.inForce = template.functions()
                .modelsAt(Math.max(state.registration().frame().end() - 1, raisedAt));
        this.variables = variables;
    }

    @Override
    public Model model(String name) {
        return used.computeIfAbsent(name, first -> note(inForce.model(name)));
    }

    void noteThoseThatIndicated() {
        for (ModelUse use : template.models()) {
            Model model = use.phase() < 3 ? template.functions().findModel(use.name(), raisedAt) : null;
            if (model != null) {
                note(model);
            }
        }
    }

    void addTo(Map<String, @Nullable Object> published) {
        Map<String, Object> versions = versions();
        if (!versions.isEmpty()) {
            published.putIfAbsent(Variables.MODELS.substring("$$".length()), Collections.unmodifiableMap(versions));
        }
    }

    private Model note(Model model) {
        Map<String, Object> versions = versions();
        versions.put(model.name(), model.version());
        variables.put(Variables.MODELS, new LinkedHashMap<>(versions));
        return model;
    }

    private Map<String, Object> versions() {
        Map<String, Object> versions = new TreeMap<>();
        if (variables.get(Variables.MODELS) instanceof Map<?, ?> noted) {
            noted.forEach((name, version) -> versions.put(String.valueOf(name), version));
        }
        return versions;
    }
}
