package org.fovea.rules.internal.entity;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.fovea.api.entities.Entity;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.ValueType;
import org.jspecify.annotations.Nullable;

/** The instances of one entity type, in the order of their creation. A key is a list of values. */
public final class EntityTable {
    private final EntityDefinition definition;
    private final Map<List<?>, Entity> entities = new LinkedHashMap<>();

    public EntityTable(EntityDefinition definition) {
        this.definition = definition;
    }

    public EntityDefinition definition() {
        return definition;
    }

    public boolean has(List<?> key) {
        return entities.containsKey(key);
    }

    /** The keys of the instances that agree with a partial key, whose open places are null. */
    public List<List<?>> matching(List<?> partial) {
        if (isWhole(partial)) {
            return has(partial) ? List.of(partial) : List.of();
        }
        return entities.keySet().stream().filter(key -> agrees(key, partial)).toList();
    }

    public static boolean isWhole(List<?> partial) {
        return partial.stream().noneMatch(Objects::isNull);
    }

    public static boolean agrees(List<?> key, List<?> partial) {
        return IntStream.range(0, key.size())
                .allMatch(i -> partial.get(i) == null || partial.get(i).equals(key.get(i)));
    }

    /** Creates the instance if need be. Tells whether those that watch it should hear. */
    public boolean update(List<?> key, String function, Map<String, @Nullable Object> arguments, long time) {
        if (function.equals(EntityDefinition.DESTROY)) {
            return entities.remove(key) != null;
        }
        Entity known = entities.get(key);
        if (known == null && entities.size() >= definition.limit()) {
            throw new Failure(definition.name() + " has reached its limit of " + definition.limit() + " instances");
        }
        try {
            Entity entity = known != null ? known : definition.behaviour().create(time);
            boolean changed = entity.update(function, arguments, time);
            entities.put(key, entity);
            return changed || known == null;
        } catch (RuntimeException refused) {
            throw Failure.of(refused);
        }
    }

    /** Null if there is no such instance, but for a key property. */
    public @Nullable Object query(List<?> key, String property, long time) {
        int place = definition.keyNames().indexOf(property);
        if (place >= 0) {
            return key.get(place);
        }
        Entity entity = entities.get(key);
        ValueType type = definition.queries().get(property);
        return entity == null || type == null ? null : Conversion.to(type, entity.query(property, time));
    }

    /** The present values of those of the properties that it has. */
    public Map<String, @Nullable Object> query(List<?> key, Predicate<String> properties, long time) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (String property : definition.queries().keySet()) {
            if (properties.test(property)) {
                values.put(property, query(key, property, time));
            }
        }
        return values;
    }

    public boolean isEmpty() {
        return entities.isEmpty();
    }

    public Object save() {
        List<@Nullable Object> rows = new ArrayList<>();
        entities.forEach((key, entity) -> rows.add(Saved.write(List.of(key, entity.save()))));
        return List.of(definition.fingerprint(), rows);
    }

    /** Takes nothing if the kind or the key has changed. */
    public void restore(List<?> data, Saved saved, boolean sameVersion) {
        if (data.isEmpty()
                || !definition.fingerprint().equals(data.get(0))
                || !(sameVersion || definition.isPersistent())) {
            return;
        }
        for (Object row : Saved.list(data.get(1))) {
            List<?> parts = Saved.list(saved.read(row));
            entities.put(Saved.list(parts.get(0)), definition.behaviour().restore(parts.get(1)));
        }
    }
}
