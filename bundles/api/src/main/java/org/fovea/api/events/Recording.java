package org.fovea.api.events;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Recorded events in order of time. One thread. Closing it removes its temporary files. */
public interface Recording extends AutoCloseable {
    /** The next batch, never empty, or null at the end. Events with equal times always come in one batch. */
    @Nullable
    EventBatch next();

    /** How many events the batches hold in all. */
    long events();

    /** What the files held besides. */
    Rejects rejects();

    /** The SHA-256 of each file read, in hex, by its name and in order of reading. */
    Map<String, String> hashes();

    @Override
    void close();
}
