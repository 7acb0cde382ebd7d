package org.fovea.replay.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;
import org.fovea.support.Languages;

/** The texts of one run, and what compiles them. */
record Sources(
        List<SourceFile> templates,
        List<ProgramSource> programs,
        TemplateRepository repository,
        Languages languages,
        TemplateOptions options) {
    /** Throws an InputException with all mistakes. */
    Deployment deploy(Knowledge knowledge) {
        return Deployment.of(
                templates.stream()
                        .<Supplier<ScenarioTemplate>>map(source -> () -> deploy(source, knowledge))
                        .toList(),
                compilers(knowledge),
                options);
    }

    ScenarioTemplate deploy(SourceFile template, Knowledge knowledge) {
        ScenarioTemplate deployed = repository.deploy(template, knowledge, options);
        deployed.functions().requireModels(deployed.models());
        return deployed;
    }

    List<Supplier<CompiledProgram>> compilers(Knowledge knowledge) {
        return programs.stream()
                .<Supplier<CompiledProgram>>map(source -> () -> languages.compile(
                        String.valueOf(Path.of(source.document().name()).getFileName()),
                        source,
                        knowledge,
                        options.models()))
                .toList();
    }
}
