package org.fovea.rules.internal.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.rules.internal.graph.GraphState;
import org.fovea.rules.internal.type.Saved;
import org.jspecify.annotations.Nullable;

/** What one rule instance knows of one correlation session. */
final class RuleState {
    final RuleInstance instance;
    final @Nullable Session session;
    final GraphState graph;
    final Map<String, Long> silences = new TreeMap<>();

    /** The time under which the agenda has it. */
    long due = GraphState.NEVER;

    RuleState(RuleInstance instance, @Nullable Session session) {
        this.instance = instance;
        this.session = session;
        graph = new GraphState(instance.graph, instance.inputs);
    }

    void absorb(RuleState other) {
        graph.absorb(other.graph);
        other.silences.forEach((component, end) -> silences.merge(component, end, Math::max));
    }

    /** Whether something would be lost with it, however long it has been idle. */
    boolean isWaiting(long time) {
        return graph.hasRunningTimer() || silences.values().stream().anyMatch(end -> end > time);
    }

    Object save() {
        return List.of(graph.save(), new LinkedHashMap<>(silences));
    }

    void restore(List<?> data, Saved saved) {
        graph.restore(Saved.list(data.get(0)), saved);
        Saved.map(data.get(1)).forEach((component, end) -> silences.put(Saved.text(component), Saved.number(end)));
    }
}
