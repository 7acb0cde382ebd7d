package org.fovea.api.processing;

import java.util.List;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.model.TimeFrame;

/**
 * Never holds one node locked for two situations in overlapping frames. One thread.
 */
public interface AreaRegistry {
    /** The registrations that overlap a frame and have one of these nodes in either area, highest grade first. */
    List<CollisionTuple> collisions(Area potentialLocked, TimeFrame frame);

    /**
     * Grants a request unless a live situation has locked one of its nodes in an overlapping frame. A refusal ends
     * the requester, and hands its registrations to the first situation that it collides with.
     */
    Decision request(AreaRegistration request);

    /** Starts a situation's turn: releases what it inherited in the frames that merged situations were refused. */
    List<Release> beginTurn(int situation);

    /** Ends a situation. Its last registration is released unless it is kept. */
    List<Release> end(int situation, boolean keep);

    /** Drops the registrations that end before a time. */
    void expire(long time);

    /** All that it holds, under their present owners. */
    List<AreaRegistration> registrations();

    RegistryState snapshot();

    /**
     * The answer to a request.
     *
     * @param collidesWith the live owners in its way, ascending; empty if it was granted
     */
    record Decision(List<Integer> collidesWith, List<Release> releases) {
        public boolean granted() {
            return collidesWith.isEmpty();
        }
    }

    /**
     * A registration that was dropped or changed hands.
     *
     * @param registration as it was requested
     * @param owner who held it last, or takes it over
     */
    record Release(AreaRegistration registration, int owner, Reason reason) {}

    /** Why a registration was released. */
    enum Reason {
        /** Its situation registered the same frame again. */
        REPLACED,
        /** Its situation ended without keeping it. */
        ENDED,
        /** Its situation had ended, and a live one asked for its nodes. */
        DISPLACED,
        /** Its situation merged, and the survivor now holds it. */
        TRANSFERRED,
        /** The survivor let go of it, since it overlaps the frame that the merged situation was refused. */
        SUPERSEDED
    }
}
