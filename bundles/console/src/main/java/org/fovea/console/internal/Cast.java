package org.fovea.console.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.ScenarioTemplate;

/** A template among the server's templates and programs, in the place of its namesake. */
final class Cast {
    private final ScenarioTemplate template;
    private final Map<String, ScenarioTemplate> byName = new HashMap<>();
    private final List<CompiledProgram> programs;
    private final Dependencies dependencies;
    private final Set<String> upstream;

    /** Throws an InputException if the template would close a cycle. */
    Cast(ScenarioTemplate template, List<ScenarioTemplate> deployed, List<CompiledProgram> programs) {
        this.template = template;
        this.programs = programs;
        deployed.forEach(other -> byName.put(other.name(), other));
        byName.put(template.name(), template);
        dependencies = Dependencies.of(byName.values()).with(programs);
        dependencies.requireNoCycle(template);
        upstream = dependencies.upstream(template.name());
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
    List<ScenarioTemplate> templates() {
        return Stream.concat(Stream.of(template.name()), upstream.stream())
                .map(byName::get)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Those whose streams reach it, by name. */
    Map<String, CompiledProgram> programs() {
        Map<String, CompiledProgram> needed = new TreeMap<>();
        for (CompiledProgram writer : programs) {
            if (writer.program().outlets().stream()
                    .anyMatch(outlet -> upstream.contains(DerivedInput.key(outlet.stream())))) {
                needed.put(writer.name(), writer.withLive(false));
            }
        }
        return needed;
    }
}
