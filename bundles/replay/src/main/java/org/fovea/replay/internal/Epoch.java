package org.fovea.replay.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;

/**
 * One version of the knowledge, with the templates and programs as they are on it.
 *
 * @param origin what messages call it
 * @param templates those that can be deployed on it, by name
 * @param lacks why each of the others cannot, by name
 */
record Epoch(
        long since,
        String origin,
        Knowledge knowledge,
        Map<String, ScenarioTemplate> templates,
        Map<String, InputException> lacks,
        Map<String, CompiledProgram> programs) {
    static Epoch empty(long since, String origin, Knowledge knowledge) {
        return new Epoch(since, origin, knowledge, new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
    }

    CompiledProgram program(String name) {
        return Objects.requireNonNull(programs.get(name));
    }

    /** The knowledge as the first template sees it. */
    Knowledge names() {
        return templates.isEmpty()
                ? knowledge
                : templates.values().iterator().next().knowledge();
    }

    /** Its streams, found by the prefixes of any template. */
    StreamCatalog catalog() {
        return StreamCatalog.shared(
                Stream.concat(templates.values().stream().map(ScenarioTemplate::knowledge), Stream.of(names()))
                        .distinct()
                        .map(Knowledge::streams)
                        .toList());
    }

    /** Throws the InputException of one that cannot be deployed. */
    ScenarioTemplate template(String name) {
        ScenarioTemplate template = templates.get(name);
        if (template == null) {
            throw Objects.requireNonNull(lacks.get(name));
        }
        return template;
    }

    /** The knowledge through its own prefixes, and through those of each template. */
    Stream<Knowledge> views() {
        return Stream.concat(Stream.of(knowledge), templates.values().stream().map(ScenarioTemplate::knowledge));
    }
}
