package org.fovea.rules.internal.graph;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Spelling;
import org.fovea.rules.internal.correlation.CorrelationReader;
import org.fovea.rules.internal.correlation.CorrelationSet;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.expression.Vocabulary;
import org.fovea.rules.internal.type.TypeNames;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Reads pattern and rule definitions. A pattern is read when it is first needed. */
public final class GraphReader {
    private static final List<String> OF_RULE = List.of("name", "description", "per", "window");
    private static final List<String> OF_PATTERN = List.of("text", "inputs", "outputs");

    private final Map<String, YamlNode> declarations;
    private final Vocabulary vocabulary;
    private final Map<String, EntityDefinition> entities;
    private final CorrelationReader correlations;
    private final Map<String, DecisionGraph> patterns = new HashMap<>();
    private final Map<String, InputException> faulty = new HashMap<>();
    private int depth;

    public GraphReader(
            Map<String, YamlNode> declarations,
            Vocabulary vocabulary,
            Map<String, EntityDefinition> entities,
            CorrelationReader correlations) {
        this.declarations = declarations;
        this.vocabulary = vocabulary;
        this.entities = entities;
        this.correlations = correlations;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    Map<String, EntityDefinition> entities() {
        return entities;
    }

    public DecisionGraph rule(YamlNode node) {
        return read(node, true);
    }

    public DecisionGraph pattern(YamlNode name) {
        YamlNode node = name.among("pattern", declarations);
        InputException fault = faulty.get(name.text());
        if (fault != null) {
            throw fault;
        }
        DecisionGraph known = patterns.get(name.text());
        if (known != null) {
            boolean recursive = known.components().isEmpty();
            if (recursive && !declaresOutputs(known)) {
                throw name.error("missing-key", "a pattern that contains itself must declare all its outputs");
            }
            return known;
        }
        if (depth >= SubPattern.DEEPEST) {
            throw name.error("too-deep", "sub-patterns may be nested " + SubPattern.DEEPEST + " deep");
        }
        depth++;
        try {
            return read(node, false);
        } catch (InputException e) {
            faulty.put(name.text(), e);
            throw e;
        } finally {
            depth--;
        }
    }

    private static boolean declaresOutputs(DecisionGraph pattern) {
        return Layout.components(pattern.node(), false).values().stream()
                .flatMap(component -> component.get("signal").entries().keySet().stream())
                .allMatch(pattern.node().get("outputs")::has);
    }

    private DecisionGraph read(YamlNode node, boolean infrastructural) {
        node.only(
                Stream.of(OF_RULE, infrastructural ? List.<String>of() : OF_PATTERN, Layout.keys(node, infrastructural))
                        .flatMap(List::stream)
                        .toList());
        String id = Heading.id(node.key().text(), node);
        Map<String, YamlNode> layout = Layout.components(node, infrastructural);
        CorrelationSet correlation = node.find("per").map(correlations::named).orElse(null);
        if (correlation == null && node.has("window")) {
            throw node.get("window").key().error("stateless-graph", "a window needs a correlation set, named by per");
        }
        List<String> signals = layout.entrySet().stream()
                .filter(component -> component.getValue().has("signal"))
                .map(Map.Entry::getKey)
                .toList();
        Map<String, InputParameter> inputs = InputParameter.readAll(node.get("inputs"), vocabulary);
        DecisionGraph graph =
                new DecisionGraph(Heading.of(id, node), node, infrastructural, inputs, correlation, signals);
        node.get("outputs").entries().forEach((name, output) -> graph.outputs.put(name, output(output)));
        if (!infrastructural) {
            patterns.put(id, graph);
        }
        Map<String, Component> components = new LinkedHashMap<>();
        layout.forEach((name, component) ->
                components.put(name, component(new Draft(name, component, graph, this, components))));
        graph.complete(components);
        if (infrastructural ? graph.own(Action.class).findAny().isEmpty() : signals.isEmpty()) {
            throw node.key()
                    .error("missing-key", infrastructural ? "a rule needs an action" : "a pattern needs a signal");
        }
        return graph;
    }

    private DecisionGraph.Output output(YamlNode node) {
        String id = TypeNames.identifier(node);
        if (!node.isMapping()) {
            return new DecisionGraph.Output(new Heading(id, id, "", null), TypeNames.read(node, vocabulary.events()));
        }
        node.only("type", "name", "description");
        return new DecisionGraph.Output(
                Heading.of(id, node), TypeNames.read(node.require("type"), vocabulary.events()));
    }

    private static Component component(Draft draft) {
        YamlNode node = draft.node();
        String kind = Layout.KINDS.stream().filter(node::has).findFirst().orElse("");
        boolean passive = !draft.graph().isInfrastructural();
        if (passive ? kind.equals("emit") || kind.equals("forward") : kind.equals("signal")) {
            throw node.get(kind)
                    .key()
                    .error(
                            "wrong-component",
                            passive ? "a pattern only signals, and its rules act" : "only a pattern signals");
        }
        return switch (kind) {
            case "cases" -> new EventCase(draft);
            case "on" -> new EventCondition(draft);
            case "timer" -> new Timer(draft);
            case "every" -> new Scheduler(draft);
            case "emit", "forward" -> new ResponseAction(draft);
            case "signal" -> new Signal(draft);
            case "update" -> new EntityAction(draft);
            case "test", "watch" -> new EntityCondition(draft);
            case "pattern" -> new SubPattern(draft);
            default ->
                throw node.key()
                        .error(
                                "missing-key",
                                "a component needs one of " + String.join(", ", Layout.KINDS),
                                hint(node));
        };
    }

    private static @Nullable String hint(YamlNode node) {
        return node.entries().keySet().stream()
                .filter(key ->
                        key.length() > 3 && !List.of("after", "with", "reset").contains(key))
                .map(key -> Spelling.didYouMean(key, Layout.KINDS))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Finishes a graph once all have been read, and refuses a recursion that nothing delays. */
    public static void link(DecisionGraph graph) {
        graph.link();
        Set<DecisionGraph> reached = new HashSet<>();
        Deque<DecisionGraph> open = new ArrayDeque<>(List.of(graph));
        while (!open.isEmpty()) {
            for (SubPattern use : open.pop().own(SubPattern.class).toList()) {
                if (use.input.isEmpty() && use.pattern() == graph) {
                    throw use.node().key().error("cycle", "a pattern may contain itself only after a precondition");
                }
                if (use.input.isEmpty() && reached.add(use.pattern())) {
                    open.add(use.pattern());
                }
            }
        }
    }
}
