package org.fovea.api.template;

import java.util.List;
import java.util.Map;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.ModelUse;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourceFile;

/**
 * A deployed template. Any thread may run its parts, each with a context of its own.
 *
 * @param parameters their values in force, by name with {@code $$}; read-only variables in every phase
 * @param knowledge seen through this template's prefixes
 * @param inputs the derived streams that it watches, each once
 * @param rules its rule statements, in the order of the text
 * @param models where it names a model or table by a string or a parameter
 * @param options with the source and the knowledge, all that another process needs to compile the same template
 */
public record ScenarioTemplate(
        String name,
        SourceFile source,
        Map<String, Object> parameters,
        Knowledge knowledge,
        Functions functions,
        PossibleSituationIndication indication,
        FocusedProcessingInitialization initialization,
        FocusedSituationProcessing processing,
        IdentityRules identity,
        List<DerivedInput> inputs,
        List<RuleTemplate> rules,
        List<ModelUse> models,
        List<Diagnostic> warnings,
        TemplateOptions options) {}
