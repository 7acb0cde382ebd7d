package org.fovea.areas.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.model.TimeFrame;
import org.jspecify.annotations.Nullable;

/** The holds that one situation asked for, in order. Consecutive ones mostly share most of their nodes. */
final class Track {
    private final List<Hold> holds = new ArrayList<>();

    /** No frame ends later. */
    private long end = Long.MIN_VALUE;

    void add(Hold hold) {
        holds.add(hold);
        end = Math.max(end, hold.frame().end());
    }

    void remove(int place) {
        holds.remove(place);
    }

    int placeOf(Hold hold) {
        return holds.indexOf(hold);
    }

    Stream<Hold> holds() {
        return holds.stream();
    }

    int size() {
        return holds.size();
    }

    /** Null beyond either end. */
    @Nullable
    Hold at(int place) {
        return place >= 0 && place < holds.size() ? holds.get(place) : null;
    }

    boolean mayReach(TimeFrame frame) {
        return end > frame.start();
    }

    List<Hold> during(TimeFrame frame) {
        return holds.stream().filter(hold -> hold.frame().intersects(frame)).toList();
    }
}
