package org.fovea.api.events;

import org.fovea.api.model.TimeFrame;

/** The recent past of every stream. One thread writes; between its calls, any threads may read at once. */
public interface History {
    /** Adds a sorted batch that is no older than the last. */
    void append(EventBatch batch);

    /** The events of these streams in a frame, sorted by time. The cost does not depend on the other streams. */
    EventBatch read(int[] streams, TimeFrame frame);

    /** Says that nothing before this time will be read again. */
    void forgetBefore(long time);
}
