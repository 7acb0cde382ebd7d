package org.fovea.rules.internal.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Guard;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rules that an event can trigger without looking at the others: by its type, and by the value of an attribute
 * that a rule's condition demands.
 */
final class RuleIndex {
    private final NavigableSet<RuleInstance> instances = new TreeSet<>(RuleInstance.ORDER);
    private final Map<EventType, Candidates> byType = new HashMap<>();

    /** The guarded ones are by attribute, and then by its value. */
    private record Candidates(
            List<RuleInstance> always, Map<Integer, Map<@Nullable Object, List<RuleInstance>>> guarded) {}

    void add(RuleInstance instance) {
        instances.add(instance);
        byType.clear();
    }

    void remove(RuleInstance instance) {
        instances.remove(instance);
        byType.clear();
    }

    Collection<RuleInstance> all() {
        return instances;
    }

    boolean hasAny(EventType type) {
        Candidates candidates = byType.computeIfAbsent(type, this::candidates);
        return !candidates.always().isEmpty() || !candidates.guarded().isEmpty();
    }

    /** In their order. */
    List<RuleInstance> triggeredBy(TypedEvent event) {
        Candidates candidates = byType.computeIfAbsent(event.type(), this::candidates);
        if (candidates.guarded().isEmpty()) {
            return candidates.always();
        }
        List<RuleInstance> found = new ArrayList<>(candidates.always());
        candidates
                .guarded()
                .forEach((attribute, byValue) ->
                        found.addAll(byValue.getOrDefault(Values.key(event.get(attribute)), List.of())));
        found.sort(RuleInstance.ORDER);
        return found;
    }

    private Candidates candidates(EventType type) {
        Candidates candidates = new Candidates(new ArrayList<>(), new TreeMap<>());
        for (RuleInstance instance : instances) {
            if (!type.conformsToAny(instance.graph.triggers())) {
                continue;
            }
            // An input tells rules of one pattern apart, and a constant does not.
            Guard guard = instance.graph.guards(type).stream()
                    .min(Comparator.comparing(Guard::constant))
                    .orElse(null);
            if (guard == null) {
                candidates.always().add(instance);
            } else {
                Object value = Values.key(guard.value().evaluate(Environment.of(0, null, instance.inputs)));
                candidates
                        .guarded()
                        .computeIfAbsent(guard.attribute(), first -> new HashMap<>())
                        .computeIfAbsent(value, first -> new ArrayList<>())
                        .add(instance);
            }
        }
        return candidates;
    }
}
