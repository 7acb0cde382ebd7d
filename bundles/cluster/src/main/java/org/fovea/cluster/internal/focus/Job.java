package org.fovea.cluster.internal.focus;

import org.fovea.api.processing.Iteration;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.cluster.internal.link.Address;
import org.fovea.wire.ValueFormat;

/** One iteration, with the hash of its template's blueprint. */
record Job(String blueprint, Iteration iteration) {
    static final Address QUEUE = Address.queue("iterations", "iterations", "a focus worker");
    static final ValueFormat<Job> FORMAT = ValueFormat.of(Job.class);
    static final ValueFormat<IterationOutcome> OUTCOME = ValueFormat.of(IterationOutcome.class);
}
