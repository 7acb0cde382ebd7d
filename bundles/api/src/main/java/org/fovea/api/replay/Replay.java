package org.fovea.api.replay;

import org.fovea.api.results.ResultReceiver;
import org.fovea.api.results.RunSummary;

/** Service: all that {@code fovea run} does. Several replays can run at once. */
public interface Replay {
    /**
     * Replays to the end and writes the output folder. Throws an InputException for faulty input, before anything runs.
     *
     * @param observer sees the output too, as it is written
     */
    RunSummary run(ReplayRequest request, ResultReceiver observer);
}
