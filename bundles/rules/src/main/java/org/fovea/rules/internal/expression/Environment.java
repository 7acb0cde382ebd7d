package org.fovea.rules.internal.expression;

import java.util.List;
import java.util.Map;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypedEvent;
import org.jspecify.annotations.Nullable;

/** What an expression sees while it is evaluated. */
public interface Environment {
    long time();

    @Nullable
    TypedEvent trigger();

    /** An input or a variable. */
    @Nullable
    Object variable(String name);

    /** The event situation's events of a type, oldest first. */
    default List<TypedEvent> situation(EventType type) {
        return List.of();
    }

    default @Nullable TypedEvent newest(EventType type) {
        return null;
    }

    /** A query property of the entity under test. */
    default @Nullable Object property(String name) {
        return null;
    }

    /** The event that a filter tests; 0 is the innermost filter. */
    default @Nullable TypedEvent element(int filter) {
        return null;
    }

    static Environment of(long time, @Nullable TypedEvent trigger, Map<String, @Nullable Object> variables) {
        return new Simple(time, trigger, variables);
    }

    /** Outside any graph. */
    record Simple(long time, @Nullable TypedEvent trigger, Map<String, @Nullable Object> variables)
            implements Environment {
        @Override
        public @Nullable Object variable(String name) {
            return variables.get(name);
        }
    }
}
