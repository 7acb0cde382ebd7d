package org.fovea.cluster.internal.gateway;

import java.util.List;
import org.fovea.api.live.OutputCopies;
import org.fovea.cluster.internal.link.Address;
import org.fovea.wire.ValueFormat;

/** A batch of a coordinator's output. */
record Lines(List<OutputCopies.Row> rows) {
    static final Address TOPIC = Address.topic("results", "results", "the results node");
    static final ValueFormat<Lines> FORMAT = ValueFormat.of(Lines.class);
}
