package org.fovea.api.template;

import java.util.Set;
import org.fovea.api.model.CollisionTuple;

/** A {@code collisionAction} statement. */
public record CollisionRule(Set<Action> actions, Condition condition) {
    /** What a rule can ask for. */
    public enum Action {
        START_NEW,
        ADD_TO_EXISTING,
        NO_ACTION,
        PREVENT_NEW,
        STOP_ACTION_EXECUTION
    }

    /** All of a rule's comparisons. Percentages are shares of the potential locked area. */
    public interface Condition {
        boolean matches(CollisionTuple collision, int potentialLockedNodes);
    }
}
