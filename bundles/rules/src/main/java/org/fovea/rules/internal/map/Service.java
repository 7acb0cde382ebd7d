package org.fovea.rules.internal.map;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.rules.internal.correlation.CorrelationSet;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.rule.Space;
import org.fovea.rules.internal.type.EventType;

/**
 * A rule service.
 *
 * @param rules its infrastructural rules, in the order in which they see an event
 * @param spaces the ids of the rule spaces whose rules run on it
 * @param graphs all that can ever run on it, which tell what it must be given and keep
 */
public record Service(String name, List<DecisionGraph> rules, Set<String> spaces, List<DecisionGraph> graphs) {
    static Service of(String name, List<DecisionGraph> rules, Collection<Space> spaces) {
        Stream<DecisionGraph> patterns = spaces.stream().flatMap(space -> space.patternDefinitions().values().stream());
        return new Service(
                name,
                rules,
                spaces.stream().map(space -> space.heading().id()).collect(Collectors.toUnmodifiableSet()),
                Stream.concat(rules.stream(), patterns).distinct().toList());
    }

    public List<CorrelationSet> correlations() {
        return graphs.stream()
                .map(DecisionGraph::correlation)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** The types of the events that trigger its graphs or belong to their sessions. */
    List<EventType> takes(EventType root) {
        return Stream.concat(
                        graphs.stream().flatMap(graph -> graph.triggers().stream()),
                        correlations().stream().flatMap(set -> set.covered().stream()))
                .filter(type -> type.conformsTo(root))
                .distinct()
                .toList();
    }

    List<EventType> emits() {
        return rules.stream()
                .flatMap(rule -> rule.emitted().stream())
                .distinct()
                .toList();
    }

    /** The name of its exception port. */
    public String errors() {
        return name + ".errors";
    }
}
