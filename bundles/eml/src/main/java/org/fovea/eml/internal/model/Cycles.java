package org.fovea.eml.internal.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.fovea.api.source.InputException;

/** Refuses patterns that feed themselves. */
final class Cycles {
    private Cycles() {}

    static void refuse(List<EventPattern> patterns) {
        Map<String, EventPattern> open = new LinkedHashMap<>();
        Map<String, List<EventPattern>> readers = new HashMap<>();
        for (EventPattern pattern : patterns) {
            open.put(pattern.id(), pattern);
            pattern.trigger()
                    .operands()
                    .forEach(operand -> readers.computeIfAbsent(operand.pattern(), id -> new ArrayList<>())
                            .add(pattern));
        }
        Deque<EventPattern> candidates = new ArrayDeque<>(patterns);
        while (!candidates.isEmpty()) {
            EventPattern next = candidates.remove();
            if (source(next, open).isEmpty() && open.remove(next.id()) != null) {
                candidates.addAll(readers.getOrDefault(next.id(), List.of()));
            }
        }
        if (open.isEmpty()) {
            return;
        }
        // Each pattern that is left reads another that is left, so following them comes round.
        Set<String> path = new LinkedHashSet<>();
        EventPattern next = open.values().iterator().next();
        while (path.add(next.id())) {
            next = source(next, open).orElseThrow();
        }
        List<String> ids = List.copyOf(path);
        String cycle = String.join(" <- ", ids.subList(ids.indexOf(next.id()), ids.size())) + " <- " + next.id();
        throw new InputException(
                next.position(), "pattern-cycle", "pattern \"" + next.id() + "\": it feeds itself: " + cycle);
    }

    private static Optional<EventPattern> source(EventPattern pattern, Map<String, EventPattern> open) {
        return pattern.trigger().operands().stream()
                .map(operand -> open.get(operand.pattern()))
                .filter(Objects::nonNull)
                .findFirst();
    }
}
