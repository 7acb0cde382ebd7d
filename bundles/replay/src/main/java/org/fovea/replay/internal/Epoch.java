package org.fovea.replay.internal;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;

/**
 * One version of the knowledge, with the templates as they are on it.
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
        Map<String, InputException> lacks) {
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
