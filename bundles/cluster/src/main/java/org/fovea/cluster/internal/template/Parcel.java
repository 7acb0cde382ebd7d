package org.fovea.cluster.internal.template;

import org.fovea.cluster.internal.link.Address;
import org.fovea.wire.ValueFormat;

/** Asks a coordinator for a piece of a file. */
record Parcel(String hash, int offset) {
    static final ValueFormat<Parcel> FORMAT = ValueFormat.of(Parcel.class);

    /** A piece that is shorter is the last. */
    static final int BYTES = 4 << 20;

    static final ValueFormat<byte[]> PIECE = ValueFormat.of(byte[].class);

    static Address address(String coordinator) {
        return Address.queue("files." + coordinator, "files", "the coordinator " + coordinator);
    }
}
