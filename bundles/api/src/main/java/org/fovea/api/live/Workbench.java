package org.fovea.api.live;

import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/**
 * Service: tries templates and queries beside a running server, and changes nothing in it. Any thread. Each call is
 * bounded in time and memory: it throws an InputException if it is stopped, and an {@link UnavailableException} while
 * too many of its kind are running. A template is code, so only an administrator may be let near those calls.
 */
public interface Workbench {
    /** Compiles a template on the knowledge in force. Its mistakes are in the answer. */
    Check check(Document template, Map<String, String> parameters);

    /** Runs a template over the stored events of a span. Throws an InputException if it is faulty. */
    Trial run(Document template, Map<String, String> parameters, TimeFrame span);

    /** Stops the trial that is running, if one is. */
    void stopTrial();

    /** As {@link Knowledge#table}, on the knowledge in force. */
    Knowledge.Table query(String query, int limit);

    /**
     * What a template's text amounts to.
     *
     * @param template its own name; null if it does not compile
     */
    record Check(@Nullable String template, List<Diagnostic> diagnostics) {}

    /**
     * What a template would have found.
     *
     * @param span that of the events that it was given
     * @param shortened whether the oldest events were left out, since there were too many
     * @param problems its warnings, and the first error at each place while it ran
     * @param picture JSON, as a report's recorder gives it
     */
    record Trial(TimeFrame span, boolean shortened, long events, List<Diagnostic> problems, String picture) {}
}
