package org.fovea.api.replay;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.events.Progress;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.results.RunSummary;
import org.fovea.api.template.TemplateOptions;

/** Service: all that {@code fovea run} does. Several replays can run at once. */
public interface Replay {
    /**
     * Replays to the end and writes the output folder. Throws an InputException for faulty input, before anything runs.
     *
     * @param observer sees the output too, as it is written
     */
    RunSummary run(ReplayRequest request, ResultReceiver observer, Progress progress);

    default RunSummary run(ReplayRequest request, ResultReceiver observer) {
        return run(request, observer, Progress.NONE);
    }

    /**
     * Deploys templates and runs nothing. Throws an InputException with all their mistakes.
     *
     * @param knowledge if there is any, here or on the servers, the templates are checked against it too, phase 0 included
     * @param measurements what the nodes of a table provide where it does not say
     */
    List<RunSummary.Template> check(
            List<Path> templates,
            List<Path> knowledge,
            List<KnowledgeServer> servers,
            List<String> measurements,
            TemplateOptions options);
}
