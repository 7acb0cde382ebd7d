package org.fovea.rules.internal.graph;

import java.util.LinkedHashMap;
import java.util.Map;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.TypeNames;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.yaml.YamlNode;

/** Works out its pattern's outputs and tells its listeners. */
final class Signal extends Action {
    private final Map<String, Expression> outputs = new LinkedHashMap<>();

    /** The first signal gives the outputs that are not declared their types. */
    Signal(Draft draft) {
        super("signal", draft, "signal");
        YamlNode given = draft.node().get("signal");
        Map<String, DecisionGraph.Output> declared = draft.graph().outputs;
        boolean first = draft.earlier().values().stream().noneMatch(Signal.class::isInstance);
        Scope scope = draft.scope(input.triggerType());
        given.entries().forEach((name, value) -> {
            DecisionGraph.Output output = declared.get(name);
            if (output == null && !first) {
                throw value.key().unknown("output", declared.keySet());
            }
            Expression expression = Expression.value(value, scope, output == null ? Basic.ANY : output.type());
            outputs.put(TypeNames.identifier(value), expression);
            ValueType type = expression.type() == Basic.NOTHING ? Basic.ANY : expression.type();
            declared.putIfAbsent(name, new DecisionGraph.Output(new Heading(name, name, "", null), type));
        });
        for (String output : declared.keySet()) {
            if (!outputs.containsKey(output)) {
                throw given.key().error("missing-key", "this signal gives no value for the output " + output);
            }
        }
    }

    @Override
    void run(Step step) {
        step.signals.add(new Step.Signalled(id, Expression.evaluate(outputs, step)));
    }
}
