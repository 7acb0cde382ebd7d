package org.fovea.telco.internal.dos;

/**
 * One direction of traffic, between two routers or between a router and the outside.
 *
 * @param point the node at which it is measured; empty for a balance
 */
record Arc(Kind kind, String point, String from, String to) {
    static final String OUTSIDE = "";

    enum Kind {
        /** What an interface receives. */
        LINK,
        /** All that enters or leaves the network at a router. */
        BORDER,
        /** What a router sends beyond what it receives, or the reverse. Nobody measures it. */
        BALANCE
    }

    boolean enters() {
        return from.equals(OUTSIDE);
    }

    boolean leaves() {
        return to.equals(OUTSIDE);
    }
}
