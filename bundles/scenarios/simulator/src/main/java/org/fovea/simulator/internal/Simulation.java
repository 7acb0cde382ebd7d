package org.fovea.simulator.internal;

import java.io.IOException;
import java.io.Writer;

/** One simulated world. It writes as it goes, so memory does not depend on the duration. */
interface Simulation {
    void writeKnowledge(Writer turtle) throws IOException;

    void play(Writer events, Truth truth) throws IOException;

    /** A line for the user. */
    String summary();

    default String knowledgeFile() {
        return "knowledge.ttl";
    }

    default String eventsFile() {
        return "events.csv";
    }
}
