package org.fovea.desk.internal.forms;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.Block;
import org.fovea.rules.model.Graph;
import org.fovea.rules.model.RuleSpace;
import org.jspecify.annotations.Nullable;

/** The blocks of the event level, with their graphs as data to draw. */
public final class DefinitionView {
    private DefinitionView() {}

    public static Map<String, Object> model(Application application) {
        Map<String, Block> patterns = new LinkedHashMap<>();
        Map<String, Block> actions = new LinkedHashMap<>();
        for (RuleSpace space : application.spaces().values()) {
            patterns.putAll(space.patternDefinitions());
            actions.putAll(space.actionDefinitions());
        }
        List<Object> ofPatterns = new ArrayList<>();
        List<Object> ofRules = new ArrayList<>();
        for (Graph graph : application.graphs()) {
            Block block = graph.infrastructural() ? null : patterns.get(graph.id());
            Map<String, Object> definition = block != null
                    ? definition(block)
                    : Json.object(
                            "id", graph.id(),
                            "name", graph.name(),
                            "inputs", List.of(),
                            "outputs", List.of(),
                            "signals", List.of());
            (graph.infrastructural() ? ofRules : ofPatterns)
                    .add(Json.with(definition, "line", graph.line() == 0 ? null : graph.line(), "graph", graph(graph)));
        }
        return Json.object(
                "patternDefinitions", ofPatterns,
                "actionDefinitions", definitions(actions.values()),
                "ruleDefinitions", ofRules);
    }

    /** With their graphs. */
    static List<Map<String, Object>> patterns(Application application, RuleSpace space) {
        Map<String, Graph> graphs = application.graphs().stream()
                .filter(graph -> !graph.infrastructural())
                .collect(Collectors.toMap(Graph::id, graph -> graph));
        return space.patternDefinitions().values().stream()
                .map(block -> Json.with(
                        definition(block),
                        "graph",
                        Optional.ofNullable(graphs.get(block.id()))
                                .map(DefinitionView::graph)
                                .orElse(null)))
                .toList();
    }

    static List<Map<String, Object>> definitions(Collection<Block> blocks) {
        return blocks.stream().map(DefinitionView::definition).toList();
    }

    private static Map<String, Object> definition(Block block) {
        Block.Response response = block.response();
        return Json.object(
                "id",
                block.id(),
                "name",
                block.name(),
                "description",
                block.description(),
                "inputs",
                block.inputs().stream().map(ParameterView::input).toList(),
                "outputs",
                block.outputs().stream().map(ParameterView::output).toList(),
                "signals",
                block.signals(),
                "event",
                response == null ? null : response.event(),
                "attributes",
                response == null ? null : response.attributes());
    }

    private static Map<String, Object> graph(Graph graph) {
        List<Object> edges = new ArrayList<>();
        for (Graph.Component component : graph.components()) {
            for (Graph.InputPort input : component.inputs()) {
                input.edges()
                        .forEach(edge -> edges.add(Json.object(
                                "from", edge.component(),
                                "output", edge.port(),
                                "to", component.id(),
                                "input", input.name())));
            }
        }
        return Json.object(
                "correlation",
                graph.correlation(),
                "window",
                graph.window(),
                "nodes",
                graph.components().stream().map(DefinitionView::node).toList(),
                "edges",
                edges);
    }

    private static Map<String, Object> node(Graph.Component component) {
        Map<String, String> details = new LinkedHashMap<>();
        component.settings().forEach((name, value) -> details.put(name, detail(value)));
        details.values().removeIf(String::isEmpty);
        Map<String, String> joins = new LinkedHashMap<>();
        component.inputs().stream()
                .filter(input -> input.edges().size() > 1)
                .forEach(input -> joins.put(input.name(), input.connective()));
        return Json.object(
                "id", component.id(),
                "kind",
                        component
                                .kind()
                                .replace("Action", "-action")
                                .replace("Condition", "-condition")
                                .replace("Pattern", "-pattern"),
                "details", details,
                "inputs", component.inputs().stream().map(Graph.InputPort::name).toList(),
                "outputs", component.outputs(),
                "joins", joins);
    }

    private static String detail(@Nullable Object setting) {
        return setting instanceof Map<?, ?> map
                ? map.entrySet().stream().map(Wording::show).collect(Collectors.joining("\n"))
                : Wording.show(setting);
    }
}
