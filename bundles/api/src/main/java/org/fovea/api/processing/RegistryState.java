package org.fovea.api.processing;

import java.util.List;
import org.fovea.api.model.AreaRegistration;

/**
 * All that an area registry knows, in a form that any implementation can take over.
 *
 * @param holds in the order in which they were granted
 * @param live the situations that have not ended, ascending
 */
public record RegistryState(List<Hold> holds, List<Owner> live) {
    public static final RegistryState EMPTY = new RegistryState(List.of(), List.of());

    /** A registration as it was requested, and who holds it now. */
    public record Hold(AreaRegistration requested, int owner) {}

    /**
     * A live situation. Its holds are given by their places in {@link RegistryState#holds}.
     *
     * @param holds in the order in which it came by them
     * @param superseded those to release at its next turn, in order
     * @param last its latest own registration, or -1 if that is gone
     */
    public record Owner(int situation, List<Integer> holds, List<Integer> superseded, int last) {}
}
