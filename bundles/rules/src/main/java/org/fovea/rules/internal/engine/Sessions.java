package org.fovea.rules.internal.engine;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.fovea.api.source.SourcePosition;
import org.fovea.rules.internal.correlation.CorrelationSet;
import org.fovea.rules.internal.correlation.Key;
import org.fovea.rules.internal.graph.DecisionGraph;
import org.fovea.rules.internal.graph.GraphState;
import org.fovea.rules.internal.graph.Trigger;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.TypedEvent;
import org.jspecify.annotations.Nullable;

/** The correlation sessions of one set on one service. */
final class Sessions {
    private static final Comparator<Session> BY_AGE = Comparator.comparingLong(session -> session.number);

    private final CorrelationSet set;
    private final Agenda agenda;
    private final Retention retention;
    private final Consumer<Failure> problems;
    private final Map<Key, NavigableSet<Session>> holders = new HashMap<>();

    /** The one that has been idle longest comes first. */
    private final Set<Session> open = new LinkedHashSet<>();

    private long opened;
    private @Nullable SourcePosition position;

    Sessions(CorrelationSet set, List<DecisionGraph> graphs, Agenda agenda, Consumer<Failure> problems) {
        this.set = set;
        this.agenda = agenda;
        this.problems = problems;
        retention = new Retention(set, graphs, () -> {
            if (!set.choseMostEvents()) {
                report("a session holds over 10,000 events of one type, and drops the oldest; set window or maxEvents");
            }
        });
    }

    private void report(String problem) {
        if (position == null) {
            position = set.position();
        }
        problems.accept(new Failure(problem, position));
    }

    /** The session that an event joins, opens, or makes by merging; null if it has no key. */
    @Nullable
    Session correlate(TypedEvent event, long time) {
        if (!event.type().conformsToAny(set.covered())) {
            return null;
        }
        List<Key> keys = set.keys(event, problems);
        if (keys.isEmpty()) {
            return null;
        }
        NavigableSet<Session> related = new TreeSet<>(BY_AGE);
        for (Key key : keys) {
            related.addAll(holders.getOrDefault(key.sought(), Collections.emptyNavigableSet()));
        }
        Session session = related.isEmpty() ? fresh(time) : Objects.requireNonNull(related.pollFirst());
        related.forEach(other -> merge(session, other, time));
        keys.forEach(key -> hold(session, key));
        retention.add(session, event, time);
        touch(session, time);
        return session;
    }

    /** The sessions of an entity, which merges none. If it has none yet, one is opened. */
    Collection<Session> correlate(Trigger.Notification update, long time) {
        List<Key> keys = keysOf(update);
        NavigableSet<Session> related = new TreeSet<>(BY_AGE);
        keys.forEach(key -> related.addAll(holders.getOrDefault(key, Collections.emptyNavigableSet())));
        if (related.isEmpty()) {
            Session session = fresh(time);
            if (keys.isEmpty() || keys.get(0).role() == Key.Role.LINK) {
                session.keys.addAll(keys);
                return List.of(session);
            }
            keys.forEach(key -> hold(session, key));
            related.add(session);
        }
        related.forEach(session -> touch(session, time));
        return related;
    }

    private List<Key> keysOf(Trigger.Notification update) {
        try {
            return set.keys(update.entity(), update.key());
        } catch (Failure failure) {
            problems.accept(failure);
            return List.of();
        }
    }

    /** For an event without a key. It is forgotten after its step, unless {@link #keepIfWaiting} finds a timer. */
    Session alone(TypedEvent event, long time) {
        Session session = fresh(time);
        retention.add(session, event, time);
        return session;
    }

    void keepIfWaiting(RuleState state) {
        Session session = Objects.requireNonNull(state.session);
        if (!open.contains(session) && state.graph.hasRunningTimer()) {
            List.copyOf(session.keys).forEach(key -> hold(session, key));
            touch(session, session.touched);
            session.states.values().forEach(agenda::update);
        } else if (open.contains(session)) {
            agenda.update(state);
        }
    }

    /** Ends a session after its last event. One in which a timer runs is left to become idle. */
    void endAfter(TypedEvent event, Session session) {
        if (set.isEndedBy(event, problems)
                && session.states.values().stream().noneMatch(state -> state.graph.hasRunningTimer())) {
            close(session);
        }
    }

    private Session fresh(long time) {
        return new Session(++opened, time);
    }

    private void touch(Session session, long time) {
        open.remove(session);
        session.touched = time;
        open.add(session);
    }

    private void hold(Session session, Key key) {
        session.keys.remove(key);
        session.keys.add(key);
        holders.computeIfAbsent(key, first -> new TreeSet<>(BY_AGE)).add(session);
        if (session.keys.size() > Math.max(set.mostEvents(), CorrelationSet.FEWEST_KEYS)) {
            Key oldest = session.keys.iterator().next();
            session.keys.remove(oldest);
            release(session, oldest);
        }
    }

    private void release(Session session, Key key) {
        holders.computeIfPresent(key, (same, sessions) -> {
            sessions.remove(session);
            return sessions.isEmpty() ? null : sessions;
        });
    }

    private void merge(Session survivor, Session other, long time) {
        close(other);
        other.keys.forEach(key -> hold(survivor, key));
        retention.merge(survivor, other, time);
        other.states.forEach((instance, state) -> {
            RuleState merged = survivor.state(instance);
            merged.absorb(state);
            agenda.update(merged);
        });
    }

    private void close(Session session) {
        open.remove(session);
        session.keys.forEach(key -> release(session, key));
        session.states.values().forEach(agenda::remove);
    }

    long nextExpiry() {
        return open.isEmpty() ? GraphState.NEVER : open.iterator().next().touched + set.idle();
    }

    /** Ends the idlest session. If some rule still waits in it, only the others forget it, and it gets another term. */
    void expire() {
        long time = nextExpiry();
        Session session = open.iterator().next();
        List<RuleState> idle = session.states.values().stream()
                .filter(state -> !state.isWaiting(time))
                .toList();
        idle.forEach(state -> forget(session, state.instance));
        if (session.states.isEmpty()) {
            close(session);
        } else {
            touch(session, time);
        }
    }

    void enforceLimit() {
        while (open.size() > set.mostSessions()) {
            close(open.iterator().next());
            report("there are over " + set.mostSessions()
                    + " sessions, so the idlest is dropped; set idle or maxSessions");
        }
    }

    void forget(RuleInstance instance) {
        open.forEach(session -> forget(session, instance));
    }

    private void forget(Session session, RuleInstance instance) {
        RuleState state = session.states.remove(instance);
        if (state != null) {
            agenda.remove(state);
        }
    }

    Object save() {
        return List.of(
                set.fingerprint(), opened, open.stream().map(Session::save).toList());
    }

    /** Takes nothing if the bands have changed, and the states of those instances only that are given by identifier. */
    void restore(List<?> data, Map<String, RuleInstance> unchanged, Saved saved) {
        if (data.isEmpty() || !set.fingerprint().equals(data.get(0))) {
            return;
        }
        opened = Saved.number(data.get(1));
        for (Object row : Saved.list(data.get(2))) {
            List<?> parts = Saved.list(row);
            Session session = new Session(Saved.number(parts.get(0)), Saved.number(parts.get(1)));
            open.add(session);
            Saved.list(parts.get(2)).forEach(key -> hold(session, Key.restore(Saved.list(key), saved)));
            for (Object written : Saved.list(parts.get(3))) {
                if (saved.read(written) instanceof TypedEvent event) {
                    session.eventsOf(event.type()).add(event);
                }
            }
            Saved.map(parts.get(4)).forEach((identifier, state) -> {
                RuleInstance instance = unchanged.get(Saved.text(identifier));
                if (instance != null) {
                    session.state(instance).restore(Saved.list(state), saved);
                    agenda.update(session.state(instance));
                }
            });
        }
    }
}
