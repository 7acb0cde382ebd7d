package org.fovea.rules.internal.graph;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.fovea.rules.internal.correlation.CorrelationSet;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.entity.EntityTable;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.expression.Scope;
import org.fovea.rules.internal.type.ValueType;
import org.jspecify.annotations.Nullable;

/** The entities that a component works on: those of the correlation session, narrowed by key expressions. */
final class Targets {
    private final EntityDefinition entity;
    private final Map<String, Expression> narrowing = new LinkedHashMap<>();
    private final boolean whole;

    Targets(EntityDefinition entity, Draft draft, Scope scope) {
        this.entity = entity;
        draft.node().get("key").entries().forEach((property, value) -> {
            ValueType type = value.key().among("key property", entity.key());
            narrowing.put(property, Expression.value(value, scope, type));
        });
        CorrelationSet correlation = draft.graph().correlation();
        Set<String> fixed = new HashSet<>(narrowing.keySet());
        fixed.addAll(correlation == null ? List.of() : correlation.linkedProperties(entity));
        whole = fixed.containsAll(entity.keyNames());
    }

    EntityDefinition entity() {
        return entity;
    }

    boolean fixWholeKey() {
        return whole;
    }

    /** Keys with null for each property that is left open. Of several names for one thing, those in use or the first. */
    List<List<?>> partialKeys(Step step) {
        List<@Nullable Object> given = new ArrayList<>();
        for (String property : entity.keyNames()) {
            Expression expression = narrowing.get(property);
            given.add(expression == null ? null : expression.require(step));
        }
        CorrelationSet.Linked linked = step.surroundings.linked(entity);
        if (linked == null) {
            return List.of(given);
        }
        List<List<?>> keys = new ArrayList<>();
        for (List<?> correlated : linked.keys()) {
            List<@Nullable Object> both = new ArrayList<>(given);
            IntStream.range(0, both.size())
                    .filter(i -> correlated.get(i) != null)
                    .forEach(i -> both.set(i, correlated.get(i)));
            if (EntityTable.agrees(both, given)) {
                keys.add(both);
            }
        }
        if (!linked.synonyms() || keys.isEmpty()) {
            return keys;
        }
        List<List<?>> inUse = existing(step, keys);
        return inUse.isEmpty() ? keys.subList(0, 1) : inUse;
    }

    List<List<?>> existing(Step step, List<List<?>> partialKeys) {
        EntityTable table = step.surroundings.table(entity, step.path);
        List<List<?>> keys = new ArrayList<>();
        partialKeys.forEach(partial -> keys.addAll(table.matching(partial)));
        return keys;
    }
}
