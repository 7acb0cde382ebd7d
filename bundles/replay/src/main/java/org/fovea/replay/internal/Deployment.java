package org.fovea.replay.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.Knowledge;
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
        Map<String, ScenarioTemplate> byName = new LinkedHashMap<>();
        List<Diagnostic> mistakes = new ArrayList<>();
        for (SourceFile source : sources) {
            try {
                ScenarioTemplate template = repository.deploy(source, knowledge, options);
                ScenarioTemplate namesake = byName.putIfAbsent(template.name(), template);
                if (namesake != null) {
                    mistakes.add(Diagnostic.error(
                                    SourcePosition.of(source.name()),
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
        return List.copyOf(byName.values());
    }
}
