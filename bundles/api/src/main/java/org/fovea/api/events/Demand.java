package org.fovea.api.events;

import java.util.Map;

/**
 * The events that programs ask for, which are taken in although no knowledge declares them.
 *
 * @param all whether some program takes every type
 * @param types those that are asked for by name, each with how its fields are read
 */
public record Demand(boolean all, Map<String, Map<String, FieldType>> types) {
    public static final Demand NONE = new Demand(false, Map.of());
    public static final Demand ALL = new Demand(true, Map.of());

    public boolean isEmpty() {
        return !all && types.isEmpty();
    }

    public boolean takes(String type) {
        return all || types.containsKey(type);
    }
}
