package org.fovea.rules.internal.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.api.source.Spelling;
import org.fovea.yaml.Yaml;
import org.fovea.yaml.YamlNode;

/** The components of a definition, in an order in which each follows those that it depends on. */
final class Layout {
    /** The key that tells each kind of component, most telling first. */
    static final List<String> KINDS =
            List.of("cases", "on", "timer", "every", "emit", "forward", "signal", "update", "test", "watch", "pattern");

    private static final int MOST_COMPONENTS = 500;
    private static final String TRIGGER = "trigger";
    private static final List<String> OF_EVENT = List.of("on", "if", "every", "ignoreErrors");
    private static final List<String> OF_WATCH = List.of("watch", "key", "if", "match", "set", "ignoreErrors");
    private static final List<String> OF_SIGNAL = List.of("signal", "reset", "silence", "ignoreErrors");
    private static final List<String> OF_ACTION =
            List.of("emit", "forward", "update", "key", "with", "copy", "reset", "silence", "ignoreErrors");

    private Layout() {}

    /** The keys that a definition may have besides its own. */
    static List<String> keys(YamlNode definition, boolean infrastructural) {
        if (definition.has("graph")) {
            return List.of("graph");
        }
        return Stream.of(List.of("graph", "watch"), triggerKeys(definition), infrastructural ? OF_ACTION : OF_SIGNAL)
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    private static List<String> triggerKeys(YamlNode definition) {
        return definition.has("watch") ? OF_WATCH : OF_EVENT;
    }

    /** Without a graph, a definition has the keys of one condition or scheduler, and of one signal or action. */
    static Map<String, YamlNode> components(YamlNode definition, boolean infrastructural) {
        if (definition.has("graph")) {
            return sorted(definition.require("graph"));
        }
        if (Stream.of("on", "every", "watch").noneMatch(definition::has)) {
            throw definition.key().error("missing-key", "this needs a graph, or one of on, every and watch");
        }
        YamlNode reaction = definition.select(infrastructural ? OF_ACTION : OF_SIGNAL);
        if (!infrastructural) {
            reaction = reaction.with("signal", definition.get("signal"));
        } else if (!reaction.has("update")) {
            reaction = reaction.select(
                    OF_ACTION.stream().filter(key -> !key.equals("key")).toList());
        }
        Map<String, YamlNode> components = new LinkedHashMap<>();
        components.put(TRIGGER, definition.select(triggerKeys(definition)));
        components.put(infrastructural ? "action" : "signal", reaction.with("after", Yaml.of(TRIGGER, "after")));
        return components;
    }

    /** Ties go by the order written. */
    private static Map<String, YamlNode> sorted(YamlNode graph) {
        if (graph.entries().size() > MOST_COMPONENTS) {
            throw graph.key().error("too-large", "a graph may have " + MOST_COMPONENTS + " components");
        }
        Map<String, List<String>> waiting = new LinkedHashMap<>();
        graph.entries().forEach((id, node) -> waiting.put(Heading.id(id, node), predecessors(node, graph)));
        Map<String, YamlNode> sorted = new LinkedHashMap<>();
        while (!waiting.isEmpty()) {
            String next = waiting.entrySet().stream()
                    .filter(component -> sorted.keySet().containsAll(component.getValue()))
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .orElseThrow(() -> graph.get(waiting.keySet().iterator().next())
                            .key()
                            .error("cycle", "there is a cycle among " + String.join(", ", waiting.keySet())));
            waiting.remove(next);
            sorted.put(next, graph.get(next));
        }
        return sorted;
    }

    private static List<String> predecessors(YamlNode node, YamlNode graph) {
        List<String> predecessors = new ArrayList<>();
        for (String key : List.of("after", "start", "stop")) {
            for (String reference : InputPort.references(node.get(key))) {
                String id = InputPort.componentOf(reference);
                if (!graph.has(id)) {
                    throw node.get(key)
                            .error(
                                    "unknown-component",
                                    "this graph has no component " + id,
                                    Spelling.didYouMean(id, graph.entries().keySet()));
                }
                predecessors.add(id);
            }
        }
        return predecessors;
    }
}
