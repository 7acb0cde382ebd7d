package org.fovea.rules.internal.entity;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fovea.api.entities.Entity;
import org.fovea.api.entities.EntityProvider;
import org.fovea.api.entities.EntitySettings;
import org.fovea.api.entities.EntityType;
import org.fovea.rules.internal.entity.BaseEntityProvider.BaseType;
import org.fovea.rules.internal.type.Saved;
import org.jspecify.annotations.Nullable;

/** Sets: a base entity that also holds elements, each with a key of its own. */
public final class SetProvider implements EntityProvider {
    private static final int MOST_ELEMENTS = 100_000;
    private static final String INSERTED = "insertedAt";
    private static final Map<String, String> QUERIES = Map.of(
            "size", "integer",
            "elements", "list of Element",
            "meanSojournTime", "duration",
            "minimumSojournTime", "duration",
            "maximumSojournTime", "duration");

    @Override
    public String kind() {
        return "set";
    }

    @Override
    public EntityType configure(EntitySettings settings) {
        BaseType base = new BaseType(settings.properties("properties"));
        List<EntitySettings.Property> key = settings.properties("elementKey");
        List<EntitySettings.Property> members = settings.properties("elementProperties");
        if (key.isEmpty()) {
            throw new IllegalArgumentException("a set needs an elementKey, such as elementKey: {task: string}");
        }
        BaseType.refuse(base.properties(), QUERIES.keySet());
        BaseType.refuse(members, BaseType.types(key).keySet());
        List<EntitySettings.Property> all =
                Stream.concat(key.stream(), members.stream()).toList();
        BaseType.refuse(all, List.of(INSERTED));
        return new SetType(base, key, members, all);
    }

    private record SetType(
            BaseType base,
            List<EntitySettings.Property> key,
            List<EntitySettings.Property> members,
            List<EntitySettings.Property> all)
            implements EntityType {
        @Override
        public Map<String, List<Parameter>> updates() {
            List<Parameter> whole = new ArrayList<>(BaseType.parameters(key, true));
            whole.addAll(BaseType.parameters(members, false));
            Map<String, List<Parameter>> updates = new TreeMap<>(base.updates());
            updates.put("insert", whole);
            updates.put("remove", BaseType.parameters(key, true));
            return updates;
        }

        @Override
        public Map<String, String> queries() {
            Map<String, String> queries = new TreeMap<>(base.queries());
            queries.putAll(QUERIES);
            return queries;
        }

        @Override
        public Map<String, Map<String, String>> records() {
            Map<String, String> element = BaseType.types(all);
            element.put(INSERTED, "time");
            return Map.of("Element", element);
        }

        @Override
        public Entity create(long time) {
            return new SetEntity(this, base.create(time));
        }

        @Override
        public Entity restore(Object saved) {
            List<?> parts = Saved.list(saved);
            SetEntity set = new SetEntity(this, base.restore(parts.get(0)));
            for (Object element : Saved.list(parts.get(1))) {
                Map<?, ?> values = Saved.map(element);
                set.insert(values, (Instant) Objects.requireNonNull(values.get(INSERTED)));
            }
            return set;
        }

        List<?> keyOf(Map<?, ?> values) {
            return new ArrayList<>(BaseType.filled(key, values).values());
        }
    }

    private static final class SetEntity implements Entity {
        private final SetType type;
        private final Entity base;
        private final Map<List<?>, Map<String, @Nullable Object>> elements = new LinkedHashMap<>();

        SetEntity(SetType type, Entity base) {
            this.type = type;
            this.base = base;
        }

        @Override
        public boolean update(String function, Map<String, @Nullable Object> arguments, long time) {
            if (!function.equals("insert") && !function.equals("remove")) {
                return base.update(function, arguments, time);
            }
            List<?> key = type.keyOf(arguments);
            if (key.contains(null)) {
                throw new IllegalArgumentException("the key of an element has no value");
            }
            boolean changed = function.equals("insert")
                    ? insert(arguments, Instant.ofEpochMilli(time))
                    : elements.remove(key) != null;
            if (changed) {
                // Setting nothing moves the time of the last update.
                base.update("set", Map.of(), time);
            }
            return changed;
        }

        boolean insert(Map<?, ?> values, Instant time) {
            List<?> key = type.keyOf(values);
            if (elements.containsKey(key)) {
                return false;
            }
            if (elements.size() >= MOST_ELEMENTS) {
                throw new IllegalArgumentException("a set holds at most 100,000 elements");
            }
            Map<String, @Nullable Object> element = BaseType.filled(type.all(), values);
            element.put(INSERTED, time);
            elements.put(key, element);
            return true;
        }

        @Override
        public @Nullable Object query(String property, long time) {
            return switch (property) {
                case "size" -> (long) elements.size();
                case "elements" -> List.copyOf(elements.values());
                case "meanSojournTime" ->
                    Duration.ofMillis(Math.round(sojourns(time).average().orElse(0)));
                case "minimumSojournTime" ->
                    Duration.ofMillis(sojourns(time).min().orElse(0));
                case "maximumSojournTime" ->
                    Duration.ofMillis(sojourns(time).max().orElse(0));
                default -> base.query(property, time);
            };
        }

        private LongStream sojourns(long time) {
            return elements.values().stream()
                    .mapToLong(
                            element -> time - ((Instant) Objects.requireNonNull(element.get(INSERTED))).toEpochMilli());
        }

        @Override
        public Object save() {
            return List.of(base.save(), List.copyOf(elements.values()));
        }
    }
}
