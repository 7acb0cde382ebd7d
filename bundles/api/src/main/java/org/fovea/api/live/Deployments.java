package org.fovea.api.live;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/**
 * Service: the templates and knowledge in force. Any thread. A change takes effect at the watermark, once the work
 * before that is done, and is on disk when its call returns. The same content again changes nothing. A faulty one
 * throws an InputException, and what ran before keeps running. Each may throw an {@link UnavailableException}.
 *
 * <p>A name is like a file's: up to 200 letters, digits, spaces and {@code ._-}. {@code who} goes into the journal.
 */
public interface Deployments {
    /**
     * Deploys a template, or replaces the one of this name. If it lacks knowledge or a function, it waits, and the
     * version before it runs on until then.
     *
     * @param parameters values as typed, by name without {@code $$}
     */
    Template putTemplate(Document template, Map<String, String> parameters, String who);

    /**
     * Stops a template from watching. False if there is none of this name.
     *
     * @param endSituations whether its situations are closed now; otherwise they run to their end
     */
    boolean removeTemplate(String name, boolean endSituations, String who);

    /** Adds or replaces a part of the knowledge. A name without a known extension is Turtle. */
    Part putKnowledge(Document knowledge, String who);

    boolean removeKnowledge(String name, String who);

    /** By name. */
    List<Template> templates();

    /** By name. */
    List<Part> knowledgeParts();

    /** What was last deployed under this name. */
    Optional<Document> template(String name);

    Optional<Document> knowledgePart(String name);

    /** All parts as one. */
    Knowledge knowledge();

    /**
     * How a template is doing.
     *
     * @param name what it was deployed under
     * @param template its own name, which results bear; null until it has been compiled
     * @param reason what it waits for, or why it is in quarantine
     * @param version that of the text last deployed
     * @param running the version that is watching, if one is
     * @param since the event time at which that began; null if no event had come
     * @param situations how many are live, of all versions
     */
    record Template(
            String name,
            @Nullable String template,
            Status status,
            @Nullable String reason,
            String version,
            @Nullable String running,
            @Nullable Long since,
            Map<String, String> parameters,
            int situations,
            List<Diagnostic> warnings) {}

    /** A template's state. */
    enum Status {
        ACTIVE,
        /** It lacks knowledge or a function, and starts by itself once that is there. */
        WAITING,
        /** It hung, and runs again only if it is deployed again. */
        QUARANTINED,
        /** It was removed, and its last situations are still running. */
        FINISHING
    }

    /** A part of the knowledge. */
    record Part(String name, String version, long bytes) {}
}
