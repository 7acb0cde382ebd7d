package org.fovea.api.model;

/**
 * A situation's hold on nodes for one time frame.
 *
 * @param situation the owner; after a merge, the survivor
 * @param iteration the iteration that it was asked for
 */
public record AreaRegistration(int situation, int iteration, TimeFrame frame, Area locked, Area focus) {
    public AreaRegistration withOwner(int owner) {
        return new AreaRegistration(owner, iteration, frame, locked, focus);
    }

    public int getFpId() {
        return situation;
    }

    public TimeFrame getTimeFrame() {
        return frame;
    }

    public Area getLockedArea() {
        return locked.copy();
    }

    public Area getFocusArea() {
        return focus.copy();
    }
}
