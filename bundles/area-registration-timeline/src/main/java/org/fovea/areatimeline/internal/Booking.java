package org.fovea.areatimeline.internal;

import org.fovea.api.model.AreaRegistration;

/** A granted registration on the timeline. Equal only to itself. */
final class Booking {
    private final AreaRegistration requested;
    private final long granted;
    private int owner;
    private long acquired;

    /** Both {@code granted} and {@code acquired} are readings of a counter, and serve only to order bookings. */
    Booking(AreaRegistration requested, int owner, long granted) {
        this.requested = requested;
        this.owner = owner;
        this.granted = granted;
        this.acquired = granted;
    }

    AreaRegistration requested() {
        return requested;
    }

    AreaRegistration current() {
        return requested.withOwner(owner);
    }

    int owner() {
        return owner;
    }

    long granted() {
        return granted;
    }

    long acquired() {
        return acquired;
    }

    void passTo(int heir, long when) {
        owner = heir;
        acquired = when;
    }
}
