package org.fovea.api.entities;

import java.util.List;
import java.util.Map;

/** A configured entity type. Immutable. The engine adds the update {@code destroy}, and a query for each key property. */
public interface EntityType {
    /** The parameters of each update function, by its name. */
    Map<String, List<Parameter>> updates();

    /** The type of each query property, by its name. */
    Map<String, String> queries();

    /** Types that its queries name, each with the types of its members. Their values are maps. */
    default Map<String, Map<String, String>> records() {
        return Map.of();
    }

    /** An instance with its defaults, which is about to get its first update. */
    Entity create(long time);

    /** Takes what {@link Entity#save} gave, possibly under other settings, and keeps what still fits. */
    Entity restore(Object saved);

    /** One parameter of an update function. */
    record Parameter(String name, String type, boolean required) {}
}
