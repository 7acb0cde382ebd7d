package org.fovea.simulator.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;

/** One simulated world. It writes as it goes, so memory does not depend on the duration. */
interface Simulation {
    default void writeKnowledge(Writer turtle) throws IOException {
        turtle.write("# Business events bear their own names, so there is nothing to declare.\n");
    }

    void play(Writer events, Truth truth) throws IOException;

    /** A line for the user. */
    String summary();

    /** Further files, by name. */
    default Map<String, String> tables() {
        return Map.of();
    }

    default String eventsFile() {
        return "events.csv";
    }
}
