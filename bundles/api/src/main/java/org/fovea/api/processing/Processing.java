package org.fovea.api.processing;

import org.fovea.api.events.EventBatch;
import org.fovea.api.results.ResultReceiver;

/** Templates and programs at work. One thread, which also calls the receiver. */
public interface Processing extends AutoCloseable {
    /**
     * Does all the work that a watermark makes due. How events are cut into batches changes nothing.
     *
     * @param batch sorted; all events from the last watermark to before this one
     */
    void advance(EventBatch batch, long watermark, ResultReceiver receiver);

    /** Ends a replay: runs the frames that hold the newest event, and ends the situations left as unfinished. */
    void finish(ResultReceiver receiver);

    /** Shows the events of every later iteration to an observer. */
    void observe(FocusObserver observer);

    /** How many iterations have run. */
    long iterations();

    @Override
    void close();
}
