package org.fovea.api.results;

import java.nio.file.Path;

/** Service: writes a run's output folder. Any thread. */
public interface ResultFiles {
    /** Makes the folder and starts its logs afresh. Throws an InputException if it cannot be written. */
    Folder create(Path folder);

    /** An open output folder. */
    interface Folder extends ResultReceiver, AutoCloseable {
        /** Completes the logs and writes the summary, whose presence marks a finished run. */
        void finish(RunSummary summary);

        @Override
        void close();
    }
}
