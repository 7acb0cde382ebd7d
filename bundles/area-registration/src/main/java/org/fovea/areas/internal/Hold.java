package org.fovea.areas.internal;

import java.util.Comparator;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;

/** A granted registration and its present owner. Equal only to itself. */
final class Hold {
    static final Comparator<Hold> AS_GRANTED = Comparator.comparingLong(hold -> hold.number);

    private final AreaRegistration requested;
    private final long number;
    private final Track track;
    private int owner;
    private boolean dropped;

    Hold(AreaRegistration requested, long number, Track track) {
        this.track = track;
        this.number = number;
        this.requested = requested;
        this.owner = requested.situation();
    }

    AreaRegistration requested() {
        return requested;
    }

    AreaRegistration current() {
        return requested.withOwner(owner);
    }

    TimeFrame frame() {
        return requested.frame();
    }

    int owner() {
        return owner;
    }

    Track track() {
        return track;
    }

    boolean isDropped() {
        return dropped;
    }

    void drop() {
        dropped = true;
    }

    void handTo(int survivor) {
        owner = survivor;
    }
}
