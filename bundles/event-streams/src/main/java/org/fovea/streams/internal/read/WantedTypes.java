package org.fovea.streams.internal.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.fovea.api.events.Demand;
import org.fovea.api.events.FieldType;
import org.fovea.streams.internal.text.Header;
import org.jspecify.annotations.Nullable;

/** Finds the types that programs ask for. An exact name wins; failing that, case, spaces and underscores do not matter. */
public final class WantedTypes {
    /** What any reading has, so that these do not make a business event. */
    private static final Set<String> USUAL_FIELDS = Set.of("time", "node", "measurement", "value");

    private final Demand demand;
    private final Map<String, String> byKey = new HashMap<>();

    public WantedTypes(Demand demand) {
        this.demand = demand;
        new TreeSet<>(demand.types().keySet()).forEach(type -> byKey.putIfAbsent(Header.key(type), type));
    }

    boolean isEmpty() {
        return demand.isEmpty();
    }

    boolean takesAll() {
        return demand.all();
    }

    boolean takes(String type) {
        return demand.takes(type);
    }

    /** As its program spells it; null unless one asks for it by name. */
    @Nullable
    String named(String type) {
        return byKey.isEmpty() ? null : demand.types().containsKey(type) ? type : byKey.get(Header.key(type));
    }

    List<String> names() {
        return demand.types().keySet().stream().sorted().toList();
    }

    Map<String, FieldType> fields(String type) {
        return demand.types().getOrDefault(type, Map.of());
    }

    /** The fields of a type that a plain reading would not have. */
    List<String> attributes(String type) {
        return fields(type).keySet().stream()
                .filter(field -> !USUAL_FIELDS.contains(Header.key(field)))
                .toList();
    }

    /** Those of them that its events are sure to have. */
    List<String> required(String type) {
        return attributes(type).stream()
                .filter(field -> fields(type).get(field) != FieldType.ANY)
                .toList();
    }

    /** What readings measure that do not say, where no knowledge says either. */
    @Nullable
    String usualMeasurement() {
        List<String> plain =
                names().stream().filter(type -> required(type).isEmpty()).toList();
        return plain.size() == 1 ? plain.get(0) : demand.all() ? "value" : null;
    }
}
