package org.fovea.api.processing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.fovea.api.model.AreaRegistration;

/**
 * All that an area registry knows, in a form that any implementation can take over.
 *
 * @param holds in the order in which they were granted
 * @param live the situations that have not ended, ascending
 */
public record RegistryState(List<Hold> holds, List<Owner> live) {
    public static final RegistryState EMPTY = new RegistryState(List.of(), List.of());

    /** The same without the holds of a situation that has ended. */
    public RegistryState without(int ended) {
        List<Hold> kept = new ArrayList<>();
        int[] places = new int[holds.size()];
        for (int place = 0; place < places.length; place++) {
            places[place] = kept.size();
            if (holds.get(place).owner() != ended) {
                kept.add(holds.get(place));
            }
        }
        UnaryOperator<List<Integer>> moved =
                old -> old.stream().map(place -> places[place]).toList();
        return new RegistryState(
                List.copyOf(kept),
                live.stream()
                        .map(owner -> new Owner(
                                owner.situation(),
                                moved.apply(owner.holds()),
                                moved.apply(owner.superseded()),
                                owner.last() < 0 ? -1 : places[owner.last()]))
                        .toList());
    }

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
