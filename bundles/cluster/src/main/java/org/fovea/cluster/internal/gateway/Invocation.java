package org.fovea.cluster.internal.gateway;

import java.util.List;
import org.fovea.wire.ValueFormat;

/** A call of a live service's method, with each argument as a message of its declared type. */
record Invocation(String operation, List<byte[]> arguments) {
    static final ValueFormat<Invocation> FORMAT = ValueFormat.of(Invocation.class);
}
