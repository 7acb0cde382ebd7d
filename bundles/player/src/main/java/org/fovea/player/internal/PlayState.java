package org.fovea.player.internal;

import org.fovea.api.live.Player.Phase;
import org.fovea.api.live.Player.Request;
import org.fovea.api.live.Player.Status;
import org.jspecify.annotations.Nullable;

/**
 * All there is to know of a play.
 *
 * @param plan null until the recording has been read
 */
record PlayState(
        Request request,
        Phase phase,
        @Nullable Plan plan,
        Position position,
        @Nullable String note) {
    static PlayState of(Request request) {
        return new PlayState(request, Phase.STARTING, null, Position.START, null);
    }

    PlayState with(Phase next) {
        return new PlayState(request, next, plan, position, note);
    }

    PlayState with(Plan settled) {
        return new PlayState(request, phase, settled, position, note);
    }

    PlayState with(Position reached) {
        return new PlayState(request, phase, plan, reached, note);
    }

    PlayState noting(@Nullable String text) {
        return new PlayState(request, phase, plan, position, text);
    }

    /** Whether its source must be waited for even while it is silent. One that keeps up with the clock need not. */
    boolean holdsTheWatermark() {
        return !phase.hasEnded() && !(request.shifted() && request.speed() == 1 && phase == Phase.PLAYING);
    }

    Status status(@Nullable String waitingFor) {
        Long last = position.last();
        return new Status(
                request,
                phase,
                position.played(),
                plan == null ? 0 : plan.events(),
                position.setAside(),
                plan == null || last == null ? null : last + plan.shift(),
                waitingFor == null || phase.hasEnded() ? note : waitingFor);
    }
}
