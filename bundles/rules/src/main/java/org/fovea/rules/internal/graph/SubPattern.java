package org.fovea.rules.internal.graph;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Evaluates a pattern definition on a state of its own, and has a port for each of its signals. */
final class SubPattern extends Component {
    static final int DEEPEST = 32;

    private static final int MOST_LEVELS = 10_000;

    private final DecisionGraph pattern;
    private final Map<String, Expression> arguments = new LinkedHashMap<>();

    /** The variable that each output goes to. */
    private final Map<String, String> mapping = new LinkedHashMap<>();

    private final boolean resetsOnActivate;
    private final boolean recalculates;

    SubPattern(Draft draft) {
        this(draft, draft.reader().pattern(draft.node().require("pattern")));
    }

    private SubPattern(Draft draft, DecisionGraph pattern) {
        super("subPattern", draft, pattern.signals());
        this.pattern = pattern;
        YamlNode node = draft.node();
        draft.only("pattern", "after", "with", "as", "resetOnActivate", "recalculate");
        if (pattern.correlation() != draft.graph().correlation()) {
            throw node.get("pattern").error("other-correlation", "a sub-pattern must have the same per as its parent");
        }
        draft.requireState(input);
        resetsOnActivate = draft.flag("resetOnActivate");
        recalculates = draft.flag("recalculate");
        readArguments(node, draft.lastingScope(input.triggerType()));
        pattern.inputs().forEach((name, parameter) -> {
            if (!arguments.containsKey(name)) {
                draft.graph().lasting.add(Objects.requireNonNull(parameter.value()));
            }
        });
        if (node.has("as")) {
            node.get("as").only(pattern.outputs.keySet());
            node.get("as").entries().forEach((output, variable) -> mapping.put(output, variable.text()));
        } else {
            pattern.outputs.keySet().stream()
                    .filter(output -> !draft.graph().inputs().containsKey(output))
                    .forEach(output -> mapping.put(output, output));
        }
        mapping.forEach((output, variable) -> draft.declare(
                variable, Objects.requireNonNull(pattern.outputs.get(output)).type(), node.key()));
    }

    private void readArguments(YamlNode node, Scope scope) {
        YamlNode given = node.get("with").only(pattern.inputs().keySet());
        pattern.inputs().forEach((name, parameter) -> {
            if (given.has(name)) {
                Expression argument = Expression.value(given.get(name), scope, parameter.type());
                String violation = argument.isConstant()
                        ? parameter.violation(argument.evaluate(Environment.of(0, null, Map.of())))
                        : null;
                if (violation != null) {
                    throw given.get(name).error("invalid-value", violation);
                }
                arguments.put(name, argument);
            } else if (parameter.value() == null) {
                throw node.get("pattern").error("missing-key", "this pattern needs with: {" + name + ": ...}");
            }
        });
    }

    DecisionGraph pattern() {
        return pattern;
    }

    @Override
    void evaluate(Step step) {
        if (step.state.children[index] == null && input.isEmpty()) {
            step.state.children[index] = newChild(step);
        }
        GraphState child = step.state.children[index];
        if (child == null || !input.isSatisfied(step.state)) {
            return;
        }
        step.surroundings.countLevel();
        Step inner = step.within(this, child, step.trigger);
        for (Step.Signalled signal : inner.signals) {
            int port = firstPort + portNames().indexOf(signal.signal());
            step.pulse(port);
            step.state.held.set(port, inner.resetting || step.state.held.get(port));
            mapping.forEach(
                    (output, variable) -> step.assign(variable, signal.outputs().get(output)));
        }
    }

    @Override
    void propagate(Step step) {
        if (!input.isActivated(step)) {
            return;
        }
        GraphState child = step.state.children[index];
        if (child == null || resetsOnActivate) {
            child = newChild(step);
            step.state.children[index] = child;
            if (pattern.hasScheduler()) {
                step.within(this, child, Trigger.start(step.time()));
            }
        } else if (recalculates) {
            child.inputs = inputs(step);
        }
    }

    private GraphState newChild(Step step) {
        if (step.depth >= DEEPEST || step.surroundings.countLevel() > MOST_LEVELS) {
            throw new Failure("sub-patterns may be nested " + DEEPEST + " deep, with 10,000 of them at work");
        }
        return new GraphState(pattern, inputs(step));
    }

    private Map<String, @Nullable Object> inputs(Step step) {
        Map<String, @Nullable Object> inputs = new LinkedHashMap<>();
        pattern.inputs().forEach((name, parameter) -> {
            Expression argument = arguments.get(name);
            Object value = argument == null ? parameter.value() : argument.evaluate(step);
            String violation = parameter.violation(value);
            if (violation != null) {
                throw new Failure(violation);
            }
            inputs.put(name, value);
        });
        return inputs;
    }

    @Override
    void withdraw(GraphState state) {
        if (!input.isSatisfied(state)) {
            state.children[index] = null;
            state.held.clear(firstPort, firstPort + portNames().size());
        }
        GraphState child = state.children[index];
        for (int i = 0; i < portNames().size(); i++) {
            boolean lasts = child != null && child.ports.get(pattern.signal(i).firstPort);
            if (!lasts && !state.held.get(firstPort + i)) {
                state.ports.clear(firstPort + i);
            }
        }
    }

    @Override
    boolean hasNoUsualPort() {
        return portNames().size() > 1;
    }

    /** Unknown for a pattern that is still being read, since it contains itself. */
    @Override
    @Nullable
    EventType triggerType(int port) {
        return pattern.components().isEmpty() ? null : pattern.signal(port).triggerType(0);
    }
}
