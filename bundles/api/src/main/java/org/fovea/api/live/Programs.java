package org.fovea.api.live;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.results.Log;
import org.fovea.api.source.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Service: the programs in force. Changes, names and failures are as in {@link Deployments}. All kinds share one set of
 * names. Their lines are in the {@link OutputStore}, with the program as the template and the subject as the type.
 */
public interface Programs {
    /**
     * Deploys a program under its document's name, or replaces it and hands the state over. If it lacks its language, a
     * function, a model or knowledge, it waits.
     */
    Deployed put(ProgramSource source, String who);

    /** Drops it with its state, except what that marks as {@code Operator.KEPT}. False if there is none of this name. */
    boolean remove(String name, String who);

    /** By name. */
    List<Deployed> list();

    Optional<Deployed> find(String name);

    /** What was last deployed under this name. */
    Optional<ProgramSource> source(String name);

    /** Compiles a program on the knowledge in force, and changes nothing. Gives its mistakes and warnings. */
    List<Diagnostic> check(ProgramSource source);

    /**
     * Sends a message, which takes effect at the watermark and is on disk, with its lines, when this returns. It costs
     * one flush of the disk, and needs no event or watermark to have come. Throws an InputException
     * if the program refuses it, or with the code {@code not-running}.
     *
     * @param summary what the journal of actions says of it; null to leave it out of that
     */
    @Nullable
    Object tell(String name, Map<String, @Nullable Object> message, @Nullable String summary, String who);

    /** Asks a running program, once the work that is due is done. Throws an InputException as {@link #tell} does. */
    @Nullable
    Object ask(String name, Map<String, @Nullable Object> query);

    /**
     * Runs a program from an empty state over the stored events and results of a span, behind fresh copies of the
     * programs that it reads. Changes nothing. Throws an InputException if it is faulty, refuses a message or takes
     * too long.
     *
     * @param messages what it is told first
     */
    Trial trial(ProgramSource source, List<Map<String, @Nullable Object>> messages, TimeFrame span, String who);

    /**
     * How a program is doing.
     *
     * @param reason what it waits for, or why it is in quarantine
     * @param version that of the text last deployed
     * @param running the version that runs, if one does
     * @param since the event time at which that began; null if no event had come
     */
    record Deployed(
            String name,
            ProgramKind kind,
            Deployments.Status status,
            @Nullable String reason,
            String version,
            @Nullable String running,
            @Nullable Long since,
            Map<String, String> parameters,
            List<Diagnostic> warnings) {}

    /**
     * What a program would have done.
     *
     * @param span that of the events that it was given
     * @param shortened whether the oldest were left out, since there were too many
     * @param counts its lines by their subject
     * @param lines the first 1,000
     * @param problems the first error at each place
     */
    record Trial(
            TimeFrame span,
            boolean shortened,
            long events,
            Map<String, Long> counts,
            List<Line> lines,
            List<Diagnostic> problems) {}

    /** A line of a trial, as its log would have it. */
    record Line(Log log, String subject, long time, String json) {}
}
