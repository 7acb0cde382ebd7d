package org.fovea.replay.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;

/** Deploys the templates of one run, and reports the mistakes of all of them at once. */
final class Deployment {
    private Deployment() {}

    static List<ScenarioTemplate> of(
            TemplateRepository repository, List<SourceFile> sources, Knowledge knowledge, TemplateOptions options) {
        return of(sources, place -> repository.deploy(sources.get(place), knowledge, options), options);
    }

    /** Deploys each by its place among the sources, and checks them against each other. */
    static List<ScenarioTemplate> of(
            List<SourceFile> sources, IntFunction<ScenarioTemplate> deploy, TemplateOptions options) {
        Map<String, ScenarioTemplate> byName = new LinkedHashMap<>();
        List<Diagnostic> mistakes = new ArrayList<>();
        for (int place = 0; place < sources.size(); place++) {
            try {
                ScenarioTemplate template = deploy.apply(place);
                ScenarioTemplate namesake = byName.putIfAbsent(template.name(), template);
                if (namesake != null) {
                    mistakes.add(Diagnostic.error(
                                    SourcePosition.of(sources.get(place).name()),
                                    "duplicate-template",
                                    namesake.source().name() + " is also named \"" + template.name() + "\"")
                            .suggest("results are told apart by the template's name, so give each its own"));
                }
            } catch (InputException e) {
                mistakes.addAll(e.diagnostics());
            }
        }
        if (mistakes.isEmpty()) {
            mistakes.addAll(options.unknownParameters(byName.values()));
        }
        if (!mistakes.isEmpty()) {
            throw new InputException(mistakes);
        }
        byName.values().forEach(Dependencies.of(byName.values())::requireNoCycle);
        return List.copyOf(byName.values());
    }

    /** Throws an InputException if one watches a template that is not among them. */
    static void requireInputs(List<ScenarioTemplate> templates) {
        Dependencies dependencies = Dependencies.of(templates);
        List<Diagnostic> unknown = templates.stream()
                .flatMap(template ->
                        dependencies
                                .unknownInputs(template, Diagnostic.Severity.ERROR, "add it with another --template")
                                .stream())
                .toList();
        if (!unknown.isEmpty()) {
            throw new InputException(unknown);
        }
    }
}
