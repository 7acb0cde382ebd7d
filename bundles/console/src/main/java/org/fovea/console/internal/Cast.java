package org.fovea.console.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.ScenarioTemplate;

/** A template among the server's others, in the place of its namesake. */
final class Cast {
    private final ScenarioTemplate template;
    private final Map<String, ScenarioTemplate> byName = new HashMap<>();
    private final Dependencies dependencies;

    /** Throws an InputException if the template would close a cycle. */
    Cast(ScenarioTemplate template, List<ScenarioTemplate> deployed) {
        this.template = template;
        deployed.forEach(other -> byName.put(other.name(), other));
        byName.put(template.name(), template);
        dependencies = Dependencies.of(byName.values());
        dependencies.requireNoCycle(template);
    }

    ScenarioTemplate template() {
        return template;
    }

    List<Diagnostic> warnings() {
        List<Diagnostic> warnings = new ArrayList<>(template.warnings());
        warnings.addAll(dependencies.unknownInputs(
                template, Diagnostic.Severity.WARNING, stream -> "its stream is silent until it is deployed"));
        return warnings;
    }

    /** The template, and then all whose results reach it. */
    List<ScenarioTemplate> needed() {
        List<ScenarioTemplate> needed = new ArrayList<>(List.of(template));
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < needed.size(); i++) {
            for (DerivedInput input : needed.get(i).inputs()) {
                ScenarioTemplate watched = byName.get(input.stream());
                if (watched != null && seen.add(watched.name())) {
                    needed.add(watched);
                }
            }
        }
        return needed;
    }
}
