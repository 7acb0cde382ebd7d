package org.fovea.streams.internal.read;

import org.fovea.api.events.Event;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.streams.internal.store.EventSorter;
import org.jspecify.annotations.Nullable;

/** Hands events to the sorter. Where they count in order of arrival, the clock holds while their times go back. */
final class Arrivals {
    private final EventSorter events;
    private final boolean inOrder;
    private long clock = Long.MIN_VALUE;

    Arrivals(EventSorter events, boolean inOrder) {
        this.events = events;
        this.inOrder = inOrder;
    }

    /** Null if rows may not go past this, straight to the sorter. */
    @Nullable
    EventSorter sorter() {
        return inOrder ? null : events;
    }

    /** A plain number, which mostly needs no look at its target. */
    void add(long time, Targets targets, int index, double value) {
        if (inOrder || targets.stream(index) == StreamCatalog.NONE) {
            add(time, targets.get(index), value, null);
        } else {
            events.add(time, targets.stream(index), value, null);
        }
    }

    /** For a declared stream, or one that a program asks for. */
    void add(long time, Target target, double value, @Nullable Object payload) {
        if (target.isDeclared() && time >= clock) {
            events.add(tick(time), target.stream(), value, payload);
        } else {
            add(time, target.stream(), target.event(time, value, payload));
        }
    }

    void add(long time, int stream, Event event) {
        events.add(tick(time), stream, event.value(), event);
    }

    private long tick(long time) {
        if (inOrder) {
            clock = Math.max(clock, time);
            return clock;
        }
        return time;
    }
}
