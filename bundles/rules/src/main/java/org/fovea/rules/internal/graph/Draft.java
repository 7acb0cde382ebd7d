package org.fovea.rules.internal.graph;

import java.util.Map;
import java.util.stream.Stream;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** One component's declaration, with what is known of its graph when it is read. */
record Draft(String id, YamlNode node, DecisionGraph graph, GraphReader reader, Map<String, Component> earlier) {
    InputPort input(String key) {
        return new InputPort(key, node.get(key), earlier);
    }

    boolean flag(String key) {
        return node.find(key).map(YamlNode::truth).orElse(false);
    }

    Scope scope(@Nullable EventType trigger) {
        return new Scope(reader.vocabulary(), trigger, graph.inputTypes(), graph.variables, Map.of(), graph.usage);
    }

    /** For a value that is worked out once, and then kept in the state. */
    Scope lastingScope(@Nullable EventType trigger) {
        return new Scope(
                reader.vocabulary(),
                trigger,
                graph.inputTypes(),
                graph.variables,
                Map.of(),
                graph.usage.notingResourcesIn(graph.lasting));
    }

    /** A timer's span or a silence. */
    Expression span(String key, InputPort input) {
        Expression span = Expression.code(node.require(key), scope(input.triggerType()), Basic.DURATION);
        if (span.isConstant() && span.millis(Environment.of(0, null, Map.of())) < 0) {
            throw node.get(key).error("wrong-value", "this span cannot be negative");
        }
        return span;
    }

    void only(String... keys) {
        node.only(Stream.concat(Stream.of(keys), Stream.of("description", "ignoreErrors"))
                .toList());
    }

    void declare(String variable, ValueType type, YamlNode place) {
        ValueType known = graph.variables.putIfAbsent(variable, type);
        if (graph.inputs().containsKey(variable) || (known != null && !known.equals(type))) {
            throw place.error(
                    "duplicate-name",
                    variable + " is already " + (known == null ? "an input" : "of the type " + known));
        }
    }

    void requirePrecondition(InputPort input, String key) {
        if (input.isEmpty()) {
            throw node.key().error("missing-key", id + " would never run without " + key);
        }
    }

    /** For what waits for a later trigger than the one that enables it. */
    void requireState(InputPort input) {
        if (!input.isEmpty() && graph.correlation() == null) {
            throw node.key()
                    .error(
                            "stateless-graph",
                            id + " waits for a later event or time, but this graph forgets all after each event",
                            "name a correlation set with per");
        }
    }
}
