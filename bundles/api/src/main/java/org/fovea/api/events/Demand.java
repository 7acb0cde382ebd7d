package org.fovea.api.events;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The events that programs ask for, which are taken in although no knowledge declares them.
 *
 * @param all whether some program takes every type
 * @param types those that are asked for by name, each with how its fields are read
 */
public record Demand(boolean all, Map<String, Map<String, FieldType>> types) {
    public static final Demand NONE = new Demand(false, Map.of());
    public static final Demand ALL = new Demand(true, Map.of());

    /** A field that two of them read in different ways is left as it comes. */
    public static Demand union(List<Demand> demands) {
        Map<String, Map<String, FieldType>> types = new TreeMap<>();
        Set<List<String>> disputed = new HashSet<>();
        for (Demand demand : demands) {
            demand.types.forEach((type, declared) -> {
                Map<String, FieldType> fields = types.computeIfAbsent(type, first -> new TreeMap<>());
                declared.forEach((field, kind) -> {
                    FieldType agreed =
                            fields.merge(field, kind, (known, next) -> known == FieldType.ANY ? next : known);
                    if (agreed != kind && kind != FieldType.ANY) {
                        disputed.add(List.of(type, field));
                    }
                });
            });
        }
        types.forEach((type, fields) -> fields.keySet().removeIf(field -> disputed.contains(List.of(type, field))));
        return new Demand(demands.stream().anyMatch(Demand::all), types);
    }

    public boolean isEmpty() {
        return !all && types.isEmpty();
    }

    public boolean takes(String type) {
        return all || types.containsKey(type);
    }
}
