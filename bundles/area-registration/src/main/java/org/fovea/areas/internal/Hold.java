package org.fovea.areas.internal;

import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;

/** A granted registration and its present owner. Equal only to itself. */
final class Hold {
    private final AreaRegistration requested;
    private int owner;

    Hold(AreaRegistration requested) {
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

    void handTo(int survivor) {
        owner = survivor;
    }
}
