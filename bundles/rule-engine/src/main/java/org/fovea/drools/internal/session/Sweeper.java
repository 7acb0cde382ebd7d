package org.fovea.drools.internal.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.reteoo.WindowNode;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.engine.RuleGroup;
import org.kie.api.runtime.rule.EntryPoint;

/**
 * Deletes the events that a rule cannot see any more. Left alone, Drools keeps those that left a length window, those
 * that a constraint filtered out, and those that a plain pattern matched.
 *
 * <p>A deleted event is remembered for one more horizon, since a match that it blocked or a timer that it set may
 * outlast it. So the remembered events give the right windows a horizon ago, and everything since.
 */
final class Sweeper {
    private static final int SLACK = 4;

    private final Clock clock;
    private final long horizon;
    private final boolean punctual;
    private final Deque<Fact> facts = new ArrayDeque<>();
    private final Deque<Gone> gone = new ArrayDeque<>();
    private int sweepAt = SLACK;
    private long due = RuleGroup.NEVER;

    private record Fact(HeldEvent event, EntryPoint stream, InternalFactHandle handle, long since) {}

    private record Gone(HeldEvent event, long arrival, long since) {}

    Sweeper(Clock clock, Retention retention) {
        this.clock = clock;
        this.horizon = retention.horizon();
        this.punctual = retention.joined();
    }

    void watch(HeldEvent event, EntryPoint stream, InternalFactHandle handle) {
        facts.add(new Fact(event, stream, handle, clock.now()));
    }

    /** When it must next sweep, though nothing else happens. */
    long due() {
        return due;
    }

    /**
     * Says whether any event was deleted. It looks at all only when they have doubled, so that the cost per event is
     * constant. An old event could still join a new one, though, so that must go at a time that is the same in every run.
     */
    boolean sweep() {
        boolean all = facts.size() >= sweepAt;
        if (!all && !punctual) {
            return false;
        }
        List<Fact> unseen = takeUnseen(all);
        List<Fact> present = unseen.stream().filter(Sweeper::isPresent).toList();
        present.forEach(fact -> fact.stream().delete(fact.handle()));
        unseen.forEach(fact -> gone.add(new Gone(fact.event(), fact.handle().getId(), clock.now())));
        while (!gone.isEmpty() && clock.now() - gone.getFirst().since() >= horizon) {
            gone.removeFirst();
        }
        if (punctual) {
            due = facts.stream()
                    .filter(this::isRecent)
                    .findFirst()
                    .map(oldest -> oldest.since() + horizon)
                    .orElse(RuleGroup.NEVER);
        }
        sweepAt = all ? 2 * facts.size() + SLACK : sweepAt;
        return !present.isEmpty();
    }

    private List<Fact> takeUnseen(boolean recentOnesToo) {
        List<Fact> unseen = new ArrayList<>();
        Deque<Fact> seen = new ArrayDeque<>();
        while (!facts.isEmpty() && (recentOnesToo || !isRecent(facts.getFirst()))) {
            Fact fact = facts.removeFirst();
            (isSeen(fact) ? seen : unseen).add(fact);
        }
        seen.descendingIterator().forEachRemaining(facts::addFirst);
        return unseen;
    }

    /** What a new session has to take in to be like this one, in the order of arrival. */
    List<HeldEvent> held(long position) {
        Stream<Gone> current = facts.stream()
                .filter(fact -> horizon > 0 || isSeen(fact))
                .map(fact -> new Gone(fact.event(), fact.handle().getId(), position));
        return Stream.concat(current, gone.stream().filter(old -> position - old.since() <= horizon))
                .sorted(Comparator.comparingLong(Gone::arrival))
                .map(Gone::event)
                .distinct()
                .toList();
    }

    private static boolean isPresent(Fact fact) {
        return !fact.handle().isExpired() && fact.handle().isValid();
    }

    private boolean isRecent(Fact fact) {
        return clock.now() - fact.since() < horizon;
    }

    private boolean isSeen(Fact fact) {
        if (!isPresent(fact)) {
            return false;
        }
        boolean recent = isRecent(fact);
        InternalFactHandle handle = fact.handle();
        for (TupleImpl tuple = handle.getFirstRightTuple(); tuple != null; tuple = tuple.getHandleNext()) {
            if (tuple.getSink() instanceof WindowNode ? isInWindow(tuple) : recent) {
                return true;
            }
        }
        return recent && handle.getFirstLeftTuple() != null;
    }

    /** A window passes on a copy of the handle, and cuts that off when the event leaves. */
    private static boolean isInWindow(TupleImpl tuple) {
        return tuple.getContextObject() instanceof InternalFactHandle copy && copy.hasMatches();
    }
}
