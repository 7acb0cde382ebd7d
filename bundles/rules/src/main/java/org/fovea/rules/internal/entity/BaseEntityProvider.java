package org.fovea.rules.internal.entity;

import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.entities.Entity;
import org.fovea.api.entities.EntityProvider;
import org.fovea.api.entities.EntitySettings;
import org.fovea.api.entities.EntityType;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.TypeNames;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/** Base entities: named single values with defaults. */
public final class BaseEntityProvider implements EntityProvider {
    @Override
    public String kind() {
        return "base";
    }

    @Override
    public EntityType configure(EntitySettings settings) {
        return new BaseType(settings.properties("properties"));
    }

    record BaseType(List<EntitySettings.Property> properties) implements EntityType {
        BaseType {
            refuse(properties, List.of("lastUpdate"));
        }

        static void refuse(List<EntitySettings.Property> properties, Collection<String> reserved) {
            for (EntitySettings.Property property : properties) {
                if (reserved.contains(property.name())) {
                    throw new IllegalArgumentException("the name " + property.name() + " is taken");
                }
            }
        }

        static List<Parameter> parameters(List<EntitySettings.Property> properties, boolean required) {
            return properties.stream()
                    .map(property -> new Parameter(property.name(), property.type(), required))
                    .toList();
        }

        static Map<String, String> types(List<EntitySettings.Property> properties) {
            Map<String, String> types = new LinkedHashMap<>();
            properties.forEach(property -> types.put(property.name(), property.type()));
            return types;
        }

        /** The given values where they fit, and else the defaults. */
        static Map<String, @Nullable Object> filled(List<EntitySettings.Property> properties, Map<?, ?> given) {
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            for (EntitySettings.Property property : properties) {
                ValueType type = Objects.requireNonNull(TypeNames.parse(property.type(), Map.of()));
                String name = property.name();
                values.put(name, given.containsKey(name) ? Saved.fitting(type, given.get(name)) : property.initial());
            }
            return values;
        }

        @Override
        public Map<String, List<Parameter>> updates() {
            return Map.of(
                    "set", parameters(properties, false),
                    "reset", List.of(new Parameter("property", "string", false)));
        }

        @Override
        public Map<String, String> queries() {
            Map<String, String> queries = types(properties);
            queries.put("lastUpdate", "time");
            return queries;
        }

        @Override
        public Entity create(long time) {
            return new BaseEntity(properties, Map.of(), time);
        }

        @Override
        public Entity restore(Object saved) {
            List<?> parts = Saved.list(saved);
            return new BaseEntity(properties, Saved.map(parts.get(0)), Saved.number(parts.get(1)));
        }
    }

    private static final class BaseEntity implements Entity {
        private final List<EntitySettings.Property> properties;
        private Map<String, @Nullable Object> values;
        private long lastUpdate;

        BaseEntity(List<EntitySettings.Property> properties, Map<?, ?> values, long time) {
            this.properties = properties;
            this.values = BaseType.filled(properties, values);
            this.lastUpdate = time;
        }

        @Override
        public boolean update(String function, Map<String, @Nullable Object> arguments, long time) {
            Map<String, @Nullable Object> before = values;
            Map<String, @Nullable Object> kept = new LinkedHashMap<>(values);
            if (function.equals("set")) {
                kept.putAll(arguments);
            } else if (arguments.isEmpty()) {
                kept.clear();
            } else if (!kept.keySet().remove(Values.text(arguments.get("property")))) {
                throw new IllegalArgumentException("there is no property " + Values.shown(arguments.get("property")));
            }
            values = BaseType.filled(properties, kept);
            lastUpdate = time;
            return !values.equals(before);
        }

        @Override
        public @Nullable Object query(String property, long time) {
            return property.equals("lastUpdate") ? Instant.ofEpochMilli(lastUpdate) : values.get(property);
        }

        @Override
        public Object save() {
            return List.of(new LinkedHashMap<>(values), lastUpdate);
        }
    }
}
