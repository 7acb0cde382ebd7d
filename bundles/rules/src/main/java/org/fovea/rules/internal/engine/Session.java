package org.fovea.rules.internal.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.fovea.rules.internal.correlation.Key;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.TypedEvent;
import org.jspecify.annotations.Nullable;

/** A correlation session: its keys, those of its events that some graph reads, and the rules' states. */
final class Session {
    final long number;

    /** The one that was last seen comes last. */
    final Set<Key> keys = new LinkedHashSet<>();

    /** By their exact type, oldest first. */
    final Map<EventType, Deque<TypedEvent>> events = new LinkedHashMap<>();

    final Map<RuleInstance, RuleState> states = new HashMap<>();
    long touched;

    Session(long number, long time) {
        this.number = number;
        this.touched = time;
    }

    RuleState state(RuleInstance instance) {
        return states.computeIfAbsent(instance, first -> new RuleState(instance, this));
    }

    Deque<TypedEvent> eventsOf(EventType type) {
        return events.computeIfAbsent(type, first -> new ArrayDeque<>(1));
    }

    List<TypedEvent> situation(EventType type, long since) {
        List<TypedEvent> situation = new ArrayList<>();
        events.forEach((exact, ofType) -> {
            if (exact.conformsTo(type)) {
                situation.addAll(ofType);
            }
        });
        situation.removeIf(event -> event.time() < since);
        situation.sort(Comparator.comparingLong(TypedEvent::serial));
        return situation;
    }

    @Nullable
    TypedEvent newest(EventType type, long since) {
        TypedEvent newest = null;
        for (Deque<TypedEvent> ofType : events.values()) {
            TypedEvent last = ofType.peekLast();
            if (last != null && last.type().conformsTo(type) && (newest == null || last.serial() > newest.serial())) {
                newest = last;
            }
        }
        return newest == null || newest.time() < since ? null : newest;
    }

    Object save() {
        Map<String, Object> saved = new TreeMap<>();
        states.forEach((instance, state) -> saved.put(instance.identifier, state.save()));
        List<?> all = events.values().stream()
                .flatMap(Deque::stream)
                .sorted(Comparator.comparingLong(TypedEvent::serial))
                .map(Saved::write)
                .toList();
        return List.of(number, touched, keys.stream().map(Key::save).toList(), all, new LinkedHashMap<>(saved));
    }
}
