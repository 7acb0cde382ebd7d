package org.fovea.rules.internal.engine;

import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.fovea.rules.internal.graph.GraphState;

/** The states that have a timer or scheduler running, by when they are due. */
final class Agenda {
    private final NavigableSet<RuleState> waiting =
            new TreeSet<>(Comparator.comparingLong((RuleState state) -> state.due)
                    .thenComparing(state -> state.instance, RuleInstance.ORDER)
                    .thenComparingLong(state -> state.session == null ? 0 : state.session.number));

    /** To be called after each change of a state. */
    void update(RuleState state) {
        long due = state.graph.nextDue();
        if (due != state.due) {
            remove(state);
            state.due = due;
            if (due != GraphState.NEVER) {
                waiting.add(state);
            }
        }
    }

    void remove(RuleState state) {
        if (state.due != GraphState.NEVER) {
            waiting.remove(state);
            state.due = GraphState.NEVER;
        }
    }

    long nextDue() {
        return waiting.isEmpty() ? GraphState.NEVER : waiting.first().due;
    }

    RuleState first() {
        return waiting.first();
    }
}
