package org.fovea.rules.internal.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.TypedEvent;
import org.jspecify.annotations.Nullable;

/** One evaluation of one graph on one trigger: evaluate, propagate, withdraw, reset. */
public final class Step implements Environment {
    public static final String RULE_IDENTIFIER = "RuleIdentifier";

    final GraphState state;
    final Trigger trigger;
    final Surroundings surroundings;
    final String path;
    final int depth;

    /** The ports that were set in this step, even if they were active before. */
    final BitSet pulsed = new BitSet();

    final List<Signalled> signals = new ArrayList<>();
    boolean resetting;

    /** A signal that told its listeners. */
    public record Signalled(String signal, Map<String, @Nullable Object> outputs) {}

    private Step(GraphState state, Trigger trigger, Surroundings surroundings, String path, int depth) {
        this.state = state;
        this.trigger = trigger;
        this.surroundings = surroundings;
        this.path = path;
        this.depth = depth;
    }

    /** Gives the signals of the outermost graph. */
    public static List<Signalled> run(GraphState state, Trigger trigger, Surroundings surroundings) {
        return new Step(state, trigger, surroundings, "", 0).run().signals;
    }

    Step within(Component subPattern, GraphState child, Trigger forwarded) {
        return new Step(child, forwarded, surroundings, path + subPattern.id + "/", depth + 1).run();
    }

    private Step run() {
        List<Component> components = state.graph.components();
        // Bottom-up, each component sees its input as it was when the step began.
        for (int i = components.size() - 1; i >= 0; i--) {
            attempt(components.get(i), Component::evaluate);
        }
        if (!pulsed.isEmpty()) {
            for (Component component : components) {
                attempt(component, Component::propagate);
            }
        }
        for (Component component : components) {
            component.withdraw(state);
        }
        if (resetting) {
            state.reset();
        }
        return this;
    }

    private void attempt(Component component, BiConsumer<Component, Step> phase) {
        try {
            phase.accept(component, this);
        } catch (Failure failure) {
            if (!component.ignoresErrors) {
                surroundings.fail(path + component.id, component.placed(failure));
            }
        }
    }

    void pulse(int port) {
        state.ports.set(port);
        pulsed.set(port);
    }

    void assign(String variable, @Nullable Object value) {
        state.variables.put(variable, new GraphState.Variable(value, surroundings.stepNumber()));
    }

    @Override
    public long time() {
        return trigger.time();
    }

    @Override
    public @Nullable TypedEvent trigger() {
        return trigger.event();
    }

    @Override
    public @Nullable Object variable(String name) {
        Object input = state.inputs.get(name);
        if (input != null) {
            return input;
        }
        if (name.equals(RULE_IDENTIFIER)) {
            String rule = surroundings.ruleIdentifier();
            return path.isEmpty() ? rule : rule + "/" + path.substring(0, path.length() - 1);
        }
        GraphState.Variable variable = state.variables.get(name);
        return variable == null ? null : variable.value();
    }

    @Override
    public List<TypedEvent> situation(EventType type) {
        return surroundings.situation(type, windowStart());
    }

    @Override
    public @Nullable TypedEvent newest(EventType type) {
        return surroundings.newest(type, windowStart());
    }

    private long windowStart() {
        return time() - state.graph.window();
    }
}
