package org.fovea.rules.internal.graph;

import java.util.List;
import java.util.Map;
import org.fovea.rules.internal.correlation.CorrelationSet;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.entity.EntityTable;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.TypedEvent;
import org.jspecify.annotations.Nullable;

/** What a graph instance reaches in one step, for one correlation session. A path names a level of sub-patterns. */
public interface Surroundings {
    String ruleIdentifier();

    /** Rises from step to step. */
    long stepNumber();

    /** Counts one more graph evaluated in this step, and tells how many there have been. */
    int countLevel();

    List<TypedEvent> situation(EventType type, long since);

    @Nullable
    TypedEvent newest(EventType type, long since);

    EntityTable table(EntityDefinition entity, String path);

    /** Null if the entity is not correlated. */
    CorrelationSet.@Nullable Linked linked(EntityDefinition entity);

    void update(
            EntityDefinition entity,
            String path,
            List<?> key,
            String function,
            Map<String, @Nullable Object> arguments);

    void emit(EventType type, @Nullable Object[] values);

    void forward(TypedEvent event);

    /** When the silence of each component ends. It outlasts a reset. */
    Map<String, Long> silences();

    void fail(String component, Failure failure);
}
