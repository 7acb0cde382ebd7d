package org.fovea.replay.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;

/** The templates and programs of one run, checked against each other. The mistakes of all are reported at once. */
record Deployment(List<ScenarioTemplate> templates, List<CompiledProgram> programs) {
    /** Takes what deploys each template and compiles each program. */
    static Deployment of(
            List<Supplier<ScenarioTemplate>> templates,
            List<Supplier<CompiledProgram>> programs,
            TemplateOptions options) {
        List<Diagnostic> mistakes = new ArrayList<>();
        Deployment all = new Deployment(
                each(templates, ScenarioTemplate::name, Deployment::duplicate, mistakes),
                each(programs, CompiledProgram::name, Deployment::duplicate, mistakes));
        if (mistakes.isEmpty()) {
            mistakes.addAll(options.unknownParameters(all.templates, all.programs));
        }
        if (!mistakes.isEmpty()) {
            throw new InputException(mistakes);
        }
        Dependencies dependencies = all.dependencies();
        all.templates.forEach(dependencies::requireNoCycle);
        all.programs.forEach(dependencies::requireNoCycle);
        return all;
    }

    private static <T> List<T> each(
            List<Supplier<T>> makers,
            Function<T, String> name,
            BiFunction<T, T, Diagnostic> duplicate,
            List<Diagnostic> mistakes) {
        Map<String, T> byName = new LinkedHashMap<>();
        for (Supplier<T> maker : makers) {
            try {
                T made = maker.get();
                T namesake = byName.putIfAbsent(name.apply(made), made);
                if (namesake != null) {
                    mistakes.add(duplicate.apply(made, namesake));
                }
            } catch (InputException e) {
                mistakes.addAll(e.diagnostics());
            }
        }
        return List.copyOf(byName.values());
    }

    private static Diagnostic duplicate(ScenarioTemplate template, ScenarioTemplate namesake) {
        return Diagnostic.error(
                        SourcePosition.of(template.source().name()),
                        "duplicate-template",
                        namesake.source().name() + " is also named \"" + template.name() + "\"")
                .suggest("results are told apart by the template's name, so give each its own");
    }

    private static Diagnostic duplicate(CompiledProgram program, CompiledProgram namesake) {
        return Diagnostic.error(program.position(), "duplicate-program", namesake.position() + " has the same name")
                .suggest("lines are told apart by the name of the program's file, so give each its own");
    }

    Dependencies dependencies() {
        return Dependencies.of(templates).with(programs);
    }

    /** Throws an InputException if a template watches what none of them writes. */
    void requireInputs() {
        Dependencies dependencies = dependencies();
        UnaryOperator<String> remedy = stream -> DerivedInput.isPublished(stream)
                ? "add its program with --application, --eml or --pipeline"
                : "add it with another --template";
        List<Diagnostic> unknown = templates.stream()
                .flatMap(template -> dependencies.unknownInputs(template, Diagnostic.Severity.ERROR, remedy).stream())
                .toList();
        if (!unknown.isEmpty()) {
            throw new InputException(unknown);
        }
    }
}
