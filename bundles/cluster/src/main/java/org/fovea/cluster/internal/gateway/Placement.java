package org.fovea.cluster.internal.gateway;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.live.Deployments;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;
import org.fovea.cluster.internal.link.Recent;

/**
 * Chooses a template's coordinator. Versions of one template share their registry, and a watcher shares its schedule
 * with what it watches, so these stay together. Any other goes to the coordinator with the fewest.
 */
final class Placement {
    private static final int REMEMBERED = 1024;

    private final Map<String, Deployments> coordinators;
    private final KnowledgeBase knowledge;
    private final TemplateRepository repository;
    private final Recent<String, Ties> byVersion = new Recent<>(REMEMBERED);

    /** A template's own name, and the streams that it watches. Both are empty if it does not compile alone. */
    private record Ties(String name, List<String> watched) {
        boolean bind(Ties other) {
            return (!name.isEmpty() && name.equals(other.name))
                    || watched.contains(other.name)
                    || other.watched.contains(name);
        }
    }

    Placement(Map<String, Deployments> coordinators, KnowledgeBase knowledge, TemplateRepository repository) {
        this.coordinators = coordinators;
        this.knowledge = knowledge;
        this.repository = repository;
    }

    synchronized Deployments.Template put(Document template, Map<String, String> parameters, String who) {
        Ties ties = coordinators.size() == 1 ? new Ties("", List.of()) : tiesOf(template, parameters);
        Map<String, String> bound = new TreeMap<>();
        Map<String, Integer> load = new LinkedHashMap<>();
        coordinators.forEach((coordinator, deployments) -> {
            List<Deployments.Template> deployed = deployments.templates();
            load.put(coordinator, deployed.size());
            deployed.stream()
                    .filter(other -> other.name().equals(template.name())
                            || (coordinators.size() > 1 && ties.bind(tiesOf(other, deployments))))
                    .findFirst()
                    .ifPresent(other -> bound.put(coordinator, other.name() + " on " + coordinator));
        });
        if (bound.size() > 1) {
            throw new InputException(Diagnostic.error(
                            SourcePosition.of(template.name()),
                            "split-templates",
                            "it must run together with " + String.join(" and with ", bound.values()))
                    .suggest("remove one of them, and deploy it again after this one"));
        }
        if (bound.isEmpty() && ties.watched().stream().anyMatch(DerivedInput::isPublished)) {
            throw new InputException(
                    SourcePosition.of(template.name()),
                    "wrong-node",
                    "it watches a program's stream; deploy it at the address of that program's coordinator");
        }
        String chosen = bound.keySet().stream()
                .findFirst()
                .orElseGet(() -> Collections.min(load.entrySet(), Map.Entry.comparingByValue())
                        .getKey());
        return Objects.requireNonNull(coordinators.get(chosen)).putTemplate(template, parameters, who);
    }

    private Ties tiesOf(Deployments.Template deployed, Deployments deployments) {
        Ties ties = byVersion.get(
                deployed.version(),
                () -> deployments
                        .template(deployed.name())
                        .map(text -> tiesOf(text, deployed.parameters()))
                        .orElse(new Ties("", List.of())));
        return new Ties(Objects.requireNonNullElse(deployed.template(), ties.name()), ties.watched());
    }

    /** The coordinator has the last word on mistakes, since it alone has the knowledge and the models. */
    private Ties tiesOf(Document text, Map<String, String> parameters) {
        try {
            ScenarioTemplate template = repository.deploy(
                    repository.read(text), knowledge.unknown(), new TemplateOptions(parameters, TemplateOptions.AUTO));
            return new Ties(
                    template.name(),
                    template.inputs().stream().map(DerivedInput::stream).toList());
        } catch (InputException e) {
            return new Ties("", List.of());
        }
    }
}
