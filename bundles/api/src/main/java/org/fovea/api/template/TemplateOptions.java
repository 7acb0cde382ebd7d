package org.fovea.api.template;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.functions.Models;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;

/**
 * The user's choices for a deployment.
 *
 * @param parameters values as typed, by name without {@code $$}; those that the template lacks are passed over
 * @param engine the one engine to use, or {@link #AUTO} for the best that takes each rule, or {@link #FLINK}
 * @param models the versions of the run's or server's models and tables
 * @param flink settings for {@link #FLINK}, which override those of its configuration; never a secret
 * @param modelFiles those from which a replay is to make its models
 */
public record TemplateOptions(
        Map<String, String> parameters,
        String engine,
        Models models,
        Map<String, String> flink,
        List<ModelRepository.Source> modelFiles) {
    public static final String AUTO = "auto";

    /** As {@link #AUTO}, but phase 1 goes to the indication manager whose property {@code fovea.engine} is this. */
    public static final String FLINK = "flink";

    public static final TemplateOptions DEFAULTS = new TemplateOptions(Map.of(), AUTO);

    /** With no models but the libraries' own. */
    public TemplateOptions(Map<String, String> parameters, String engine) {
        this(parameters, engine, Models.NONE);
    }

    public TemplateOptions(Map<String, String> parameters, String engine, Models models) {
        this(parameters, engine, models, Map.of(), List.of());
    }

    public TemplateOptions withModels(Models others) {
        return new TemplateOptions(parameters, engine, others, flink, modelFiles);
    }

    public TemplateOptions withModelFiles(List<ModelRepository.Source> files) {
        return new TemplateOptions(parameters, engine, models, flink, List.copyOf(files));
    }

    public TemplateOptions withFlink(Map<String, String> settings) {
        return new TemplateOptions(parameters, engine, models, Map.copyOf(settings), modelFiles);
    }

    /** The rule engine to use, or {@link #AUTO}. */
    public String ruleEngine() {
        return engine.equals(FLINK) ? AUTO : engine;
    }

    /** A mistake for each of the parameters that none of these templates and programs declares. */
    public List<Diagnostic> unknownParameters(
            Collection<ScenarioTemplate> templates, Collection<CompiledProgram> programs) {
        List<String> declared = Stream.concat(
                        templates.stream()
                                .flatMap(template -> template.parameters().keySet().stream())
                                .map(name -> name.substring("$$".length())),
                        programs.stream().flatMap(compiled -> compiled.program().parameters().keySet().stream()))
                .distinct()
                .sorted()
                .toList();
        String choices =
                declared.isEmpty() ? "there are no parameters" : "the parameters are " + String.join(", ", declared);
        return parameters.keySet().stream()
                .filter(name -> !declared.contains(name))
                .sorted()
                .map(name -> Diagnostic.error(
                                SourcePosition.of("--set " + name),
                                "unknown-parameter",
                                "no template" + (programs.isEmpty() ? "" : " or program") + " has this parameter")
                        .suggest(Objects.requireNonNullElse(Spelling.didYouMean(name, declared), choices)))
                .toList();
    }
}
