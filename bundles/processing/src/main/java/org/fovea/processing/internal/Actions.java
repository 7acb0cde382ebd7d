package org.fovea.processing.internal;

import java.util.Collection;
import java.util.List;
import org.fovea.api.model.CollisionTuple;
import org.jspecify.annotations.Nullable;

/**
 * What to do with an indication.
 *
 * @param addTo the situations that it joins, ascending
 * @param whyNot why it starts none
 */
record Actions(
        boolean startNew, List<Integer> addTo, @Nullable String whyNot) {
    static final Actions START_NEW = new Actions(true, List.of(), null);

    static Actions none(@Nullable String why) {
        return new Actions(false, List.of(), why);
    }

    static List<Integer> owners(Collection<CollisionTuple> collisions) {
        return collisions.stream()
                .map(collision -> collision.registration().situation())
                .distinct()
                .sorted()
                .toList();
    }
}
