package org.fovea.drools.internal.session;

import java.util.ArrayList;
import java.util.List;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.reteoo.WindowNode;
import org.kie.api.runtime.rule.EntryPoint;

/**
 * Deletes the events that a rule cannot see any more. Left alone, Drools keeps those that left a length window, those
 * that a constraint filtered out, and those that a plain pattern matched.
 */
final class Sweeper {
    private static final int SLACK = 4;

    private final Clock clock;
    private final long horizon;
    private final List<Held> held = new ArrayList<>();
    private int sweepAt = SLACK;

    private record Held(EntryPoint stream, InternalFactHandle handle, long since) {}

    Sweeper(Clock clock, long horizon) {
        this.clock = clock;
        this.horizon = horizon;
    }

    void watch(EntryPoint stream, InternalFactHandle handle) {
        held.add(new Held(stream, handle, clock.now()));
    }

    /** Looks only when the events have doubled, so that the cost per event is constant. Says whether any went. */
    boolean sweep() {
        if (held.size() < sweepAt) {
            return false;
        }
        held.removeIf(event -> event.handle().isExpired() || !event.handle().isValid());
        List<Held> unseen = held.stream().filter(event -> !isSeen(event)).toList();
        held.removeIf(event -> !isSeen(event));
        unseen.forEach(event -> event.stream().delete(event.handle()));
        sweepAt = 2 * held.size() + SLACK;
        return !unseen.isEmpty();
    }

    private boolean isSeen(Held event) {
        boolean recent = clock.now() - event.since() < horizon;
        InternalFactHandle handle = event.handle();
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
