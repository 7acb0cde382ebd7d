package org.fovea.rules.internal.correlation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/**
 * One way in which events relate.
 *
 * @param members for each event type, the expressions that give its key
 * @param entities for each entity type, the key properties that stand for those expressions
 * @param targets the types of the events that a reference can name
 * @param synonyms asked in a knowledge-based band
 */
record Band(
        Key.Role role,
        Map<EventType, List<Expression>> members,
        Map<EntityDefinition, List<String>> entities,
        List<EventType> targets,
        @Nullable Synonyms synonyms) {

    void addKeys(int index, TypedEvent event, List<Key> keys, Consumer<Failure> failures) {
        if (event.type().conformsToAny(targets)) {
            keys.add(new Key(index, Key.Role.ID, event.id()));
        }
        Environment environment = Environment.of(event.time(), event, Map.of());
        members.forEach((type, expressions) -> {
            try {
                if (event.type().conformsTo(type)) {
                    values(expressions, environment).forEach(value -> keys.addAll(keys(index, value)));
                }
            } catch (Failure failure) {
                failures.accept(failure);
            }
        });
    }

    /** Null never correlates. Several expressions are one key; one that gives a list is a key for each element. */
    private static List<?> values(List<Expression> expressions, Environment environment) {
        List<@Nullable Object> parts = new ArrayList<>(expressions.size());
        expressions.forEach(expression -> parts.add(Values.key(expression.evaluate(environment))));
        if (parts.contains(null)) {
            return List.of();
        }
        if (parts.size() > 1) {
            return List.of(parts);
        }
        return parts.get(0) instanceof List<?> several
                ? several.stream().filter(Objects::nonNull).toList()
                : parts;
    }

    List<Key> keys(int index, Object value) {
        if (synonyms == null) {
            return List.of(new Key(index, role, value));
        }
        return synonyms.of(value).stream()
                .map(synonym -> new Key(index, role, synonym))
                .toList();
    }

    Band grouping() {
        return new Band(Key.Role.SHARED, members, entities, targets, synonyms);
    }
}
