package org.fovea.api.replay;

import java.util.List;
import java.util.Map;
import org.fovea.api.events.Progress;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.results.RunSummary;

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

    /** Deploys templates and programs, and runs nothing. Throws an InputException with all their mistakes. */
    Checked check(CheckRequest request);

    /**
     * What was found sound.
     *
     * @param events how many each file of events holds, by its name
     */
    record Checked(List<RunSummary.Template> templates, List<RunSummary.Program> programs, Map<String, Long> events) {}
}
