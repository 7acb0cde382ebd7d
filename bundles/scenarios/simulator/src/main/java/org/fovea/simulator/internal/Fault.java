package org.fovea.simulator.internal;

/** Something that changes a network's traffic from its start to its end, in Unix milliseconds. */
sealed interface Fault {
    long FOR_EVER = Long.MAX_VALUE;

    long start();

    long end();

    default boolean holdsAt(long time) {
        return start() <= time && time < end();
    }

    /** A cable is out of use from the moment that one of its ports is shut. */
    record Shutdown(long start, long end, int port) implements Fault {
        int cable() {
            return port / 2;
        }
    }

    /** One router sends another more packets per second than usual; or, for a drop, did so until the start. */
    record Flow(long start, long end, int source, int target, double rate, boolean drop) implements Fault {}
}
