package org.fovea.api.live;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.fovea.api.results.Log;

/**
 * Whiteboard service: a way out for output. Each gets a thread and a stored position of its own, and every entry of
 * its logs at least once, in order.
 */
public interface OutputSink {
    /** Under this name its position is kept, so it must stay the same. */
    String name();

    Set<Log> logs();

    /** Returns once the receiver has them all. If it throws, it is called again with the same first entry. */
    void deliver(List<OutputStore.Entry> entries) throws IOException, InterruptedException;
}
