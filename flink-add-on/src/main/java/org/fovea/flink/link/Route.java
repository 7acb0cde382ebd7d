package org.fovea.flink.link;

import java.io.IOException;
import java.io.Serializable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The way between the driver and one job. It is part of the job's graph. */
public interface Route extends Serializable {
    /** Who opens a link. */
    enum End {
        DRIVER,
        JOB;

        End other() {
            return this == DRIVER ? JOB : DRIVER;
        }
    }

    /**
     * Throws an IOException, with a message for the user, if the way is closed now.
     *
     * @param receiver takes the other end's messages, and must not wait long; null for a link that only sends
     */
    Link open(End end, @Nullable Consumer<byte[]> receiver) throws IOException;
}
