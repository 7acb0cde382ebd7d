package org.fovea.rules.internal.entity;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.entities.EntityProvider;
import org.fovea.api.entities.EntitySettings;
import org.fovea.api.entities.EntityType;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.TypeNames;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.yaml.YamlNode;

/** An entity type as an application declares it. Compared by identity. */
public final class EntityDefinition {
    public static final String DESTROY = "destroy";

    private static final List<String> COMMON_SETTINGS =
            List.of("kind", "description", "key", "internal", "history", "persistent", "limit");
    private static final long USUAL_LIMIT = 1_000_000;

    private final String name;
    private final EntityType behaviour;
    private final Map<String, ValueType> key = new LinkedHashMap<>();
    private final List<String> keyNames;
    private final Map<String, ValueType> queries = new LinkedHashMap<>();
    private final Map<String, EventType> records = new HashMap<>();
    private final EventType notificationType;
    private final boolean internal;
    private final boolean history;
    private final boolean persistent;
    private final long limit;
    private final String fingerprint;

    public EntityDefinition(YamlNode node, Map<String, EntityProvider> providers) {
        name = TypeNames.identifier(node);
        EntityProvider provider = node.require("kind").among("entity kind", providers);
        Settings settings = new Settings(node, COMMON_SETTINGS);
        for (EntitySettings.Property property : settings.properties("key")) {
            key.put(property.name(), Objects.requireNonNull(TypeNames.parse(property.type(), Map.of())));
        }
        if (key.isEmpty()) {
            throw node.key().error("missing-key", "an entity needs a key, such as key: {host: string}");
        }
        keyNames = List.copyOf(key.keySet());
        try {
            behaviour = provider.configure(settings);
        } catch (IllegalArgumentException refused) {
            throw node.key().error("wrong-value", Failure.of(refused).problem());
        }
        settings.refuseOthers();
        readQueries(node);
        notificationType = EventType.standalone(name, key);
        internal = node.find("internal").map(YamlNode::truth).orElse(false);
        history = node.find("history").map(YamlNode::truth).orElse(false);
        persistent = node.find("persistent").map(YamlNode::truth).orElse(true);
        limit = node.find("limit").map(YamlNode::integer).orElse(USUAL_LIMIT);
        fingerprint = Saved.fingerprint(provider.kind() + key);
    }

    private void readQueries(YamlNode node) {

        behaviour.records().forEach((record, members) -> {
            Map<String, ValueType> types = new LinkedHashMap<>();
            members.forEach((member, type) -> types.put(member, type(type, Map.of(), node)));
            records.put(record, EventType.standalone(name + "." + record, types));
        });
        queries.putAll(key);
        new TreeMap<>(behaviour.queries()).forEach((property, type) -> {
            if (queries.put(property, type(type, records, node)) != null) {
                throw node.get("key").error("duplicate-name", "this kind of entity has a property " + property);
            }
        });
    }

    /** A type that the provider names. */
    public static ValueType type(String name, Map<String, EventType> records, YamlNode place) {
        ValueType type = TypeNames.parse(name, records);
        if (type == null) {
            throw place.key().error("unknown-type", "the provider of this entity names no known type: " + name);
        }
        return type;
    }

    public String name() {
        return name;
    }

    public Map<String, ValueType> key() {
        return Collections.unmodifiableMap(key);
    }

    public List<String> keyNames() {
        return keyNames;
    }

    /** Its key properties included. */
    public Map<String, ValueType> queries() {
        return Collections.unmodifiableMap(queries);
    }

    public Map<String, List<EntityType.Parameter>> updates() {
        Map<String, List<EntityType.Parameter>> updates = new TreeMap<>(behaviour.updates());
        updates.put(DESTROY, List.of());
        return updates;
    }

    /** Its attributes are the key properties. */
    public EventType notificationType() {
        return notificationType;
    }

    /** The types outside the hierarchy of events that its values can have. */
    public Stream<EventType> ownTypes() {
        return Stream.concat(Stream.of(notificationType), records.values().stream());
    }

    /** Whether each graph instance has its own. */
    public boolean isInternal() {
        return internal;
    }

    public boolean hasHistory() {
        return history;
    }

    /** Whether its instances outlast a change of the application. */
    public boolean isPersistent() {
        return persistent;
    }

    EntityType behaviour() {
        return behaviour;
    }

    long limit() {
        return limit;
    }

    String fingerprint() {
        return fingerprint;
    }
}
