package org.fovea.rules.internal.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.fovea.rules.internal.correlation.CorrelationSet;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypedEvent;

/** Which events the sessions of one set keep: those that a graph reads, for as long as one can. */
final class Retention {
    private final CorrelationSet set;
    private final List<EventType> all = new ArrayList<>();
    private final List<EventType> newest = new ArrayList<>();
    private final Runnable overflow;
    private long window;

    Retention(CorrelationSet set, List<DecisionGraph> graphs, Runnable overflow) {
        this.set = set;
        this.overflow = overflow;
        graphs.stream()
                .filter(graph -> graph.correlation() == set)
                .flatMap(graph -> graph.levels().stream())
                .filter(level -> !level.usage().all().isEmpty()
                        || !level.usage().newest().isEmpty())
                .distinct()
                .forEach(level -> {
                    all.addAll(level.usage().all());
                    newest.addAll(level.usage().newest());
                    window = Math.max(window, level.window());
                });
    }

    void add(Session session, TypedEvent event, long time) {
        EventType type = event.type();
        boolean everyOne = type.conformsToAny(all);
        if (!everyOne && !type.conformsToAny(newest)) {
            return;
        }
        Deque<TypedEvent> kept = session.eventsOf(type);
        while (!kept.isEmpty() && (!everyOne || kept.getFirst().time() < time - window)) {
            kept.removeFirst();
        }
        kept.addLast(event);
        if (kept.size() > set.mostEvents()) {
            kept.removeFirst();
            overflow.run();
        }
    }

    void merge(Session survivor, Session other, long time) {
        other.events.forEach((type, theirs) -> {
            List<TypedEvent> both = new ArrayList<>(theirs);
            both.addAll(survivor.eventsOf(type));
            both.sort(Comparator.comparingLong(TypedEvent::serial));
            survivor.eventsOf(type).clear();
            both.forEach(event -> add(survivor, event, time));
        });
    }
}
