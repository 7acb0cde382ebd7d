package org.fovea.replay.internal;

import java.util.List;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.Rejects;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.processing.Processing;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.results.RunSummary;

/** What a replay's events are played into. */
interface Course extends AutoCloseable {
    /** What the events are read against. */
    StreamCatalog catalog();

    /** Runs phase 0. Throws an InputException if a template fails there. */
    void start(long firstEvent);

    void advance(EventBatch batch, long watermark, ResultReceiver receiver);

    /** The one in charge. */
    Processing processing();

    /** The templates as they ran. */
    List<RunSummary.Template> templates();

    /** What the recording left out, and what was left out here. */
    Rejects rejects(Rejects ofRecording);

    @Override
    void close();
}
