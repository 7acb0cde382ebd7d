package org.fovea.api.model;

import java.util.Comparator;

/**
 * A registration that an indication's potential locked area runs into. Sorts the highest grade first.
 *
 * @param gradeLa how many nodes of the potential locked area are in the registration's locked area
 * @param gradeFa how many are in its focus area
 */
public record CollisionTuple(AreaRegistration registration, int gradeLa, int gradeFa)
        implements Comparable<CollisionTuple> {
    private static final Comparator<CollisionTuple> ORDER = Comparator.comparingInt(CollisionTuple::gradeLa)
            .thenComparingInt(CollisionTuple::gradeFa)
            .reversed()
            .thenComparingInt(collision -> collision.registration.situation())
            .thenComparingLong(collision -> collision.registration.frame().start());

    public int getGradeLa() {
        return gradeLa;
    }

    public int getGradeFa() {
        return gradeFa;
    }

    public AreaRegistration getAreaRegistration() {
        return registration;
    }

    @Override
    public int compareTo(CollisionTuple other) {
        return ORDER.compare(this, other);
    }
}
