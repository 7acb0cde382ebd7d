package org.fovea.areatimeline.internal;

import java.util.Comparator;
import java.util.List;
import org.fovea.api.model.Area;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.model.NaturalOrder;

/** Which of some nodes a booking has in its locked area and in its focus area, each in natural order. */
record Overlap(Booking booking, List<String> locked, List<String> focus) {
    /** By the first node that they share, and then by age. Only for those that are not empty. */
    static final Comparator<Overlap> ORDER = Comparator.comparing(Overlap::firstNode, NaturalOrder::compare)
            .thenComparingLong(overlap -> overlap.booking.granted());

    static Overlap of(Booking booking, Area nodes) {
        return new Overlap(
                booking,
                shared(booking.requested().locked(), nodes),
                shared(booking.requested().focus(), nodes));
    }

    boolean isEmpty() {
        return locked.isEmpty() && focus.isEmpty();
    }

    CollisionTuple asCollision() {
        return new CollisionTuple(booking.current(), locked.size(), focus.size());
    }

    private String firstNode() {
        return (locked.isEmpty() ? focus : locked).get(0);
    }

    private static List<String> shared(Area one, Area other) {
        return one.size() > other.size()
                ? shared(other, one)
                : one.stream().filter(other::contains).toList();
    }
}
