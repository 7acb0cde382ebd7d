package org.fovea.cluster.internal.gateway;

import java.util.Locale;
import org.fovea.cluster.internal.link.Address;

/** The ways into a coordinator. They are apart so that a call that waits holds up only its like. */
enum Lane {
    /** Events and watermarks, in order. */
    INTAKE,
    /** Deployments and operators' actions, in order. */
    CHANGES,
    QUESTIONS;

    Address of(String coordinator) {
        String label = name().toLowerCase(Locale.ROOT);
        String party = "the coordinator " + coordinator;
        return this == QUESTIONS
                ? Address.queue(label + "." + coordinator, label, party)
                : Address.topic(label + "." + coordinator, label, party);
    }
}
