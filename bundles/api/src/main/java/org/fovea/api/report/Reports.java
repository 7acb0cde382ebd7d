package org.fovea.api.report;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.processing.FocusObserver;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.template.ScenarioTemplate;

/** Service: draws runs. Any thread. */
public interface Reports {
    /** The report's name in an output folder. */
    String FILE_NAME = "report.html";

    /**
     * Begins to watch a run. Throws an InputException if the truth cannot be read.
     *
     * @param history how far back a frame may start
     * @param truth files of a simulator's truth; may be empty
     */
    Recorder record(Duration history, List<Path> truth);

    /** Keeps a sample of a run, whose size does not depend on the run's length. One thread, but for the observer. */
    interface Recorder extends ResultReceiver, FocusObserver {
        /** Names the templates in force. Call it first, and again whenever they or their knowledge change. */
        void deployed(List<ScenarioTemplate> templates);

        /** Stands in for {@link #deployed} while no template is in force, so that the run still has a map. */
        void describe(Knowledge knowledge);

        /** Names the programs that run, so that even those without a line are known. */
        void running(Collection<String> programs);

        /** Takes the next readings and business events, sorted, with the catalog that numbers their streams. */
        void played(EventBatch batch, StreamCatalog catalog);

        /** The picture as JSON, in the front end's form {@code RunData}. */
        String json();

        /** Writes the picture as one page that needs no other file. */
        void write(Path file);
    }
}
