package org.fovea.api.live;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.Mute;
import org.fovea.api.results.Output;
import org.jspecify.annotations.Nullable;

/**
 * Service: what an operator sees and does. Any thread. An action is in the journal, with {@code who}, when its call
 * returns. Each call may throw an {@link UnavailableException}.
 */
public interface Operations {
    /** Newest first. A null template means all. */
    List<Situation> situations(@Nullable String template, boolean liveOnly, int offset, int limit);

    Optional<Situation> situation(String template, int number);

    /** Notes that someone has seen a situation, live or ended. False if there is no such one. */
    boolean acknowledge(String template, int number, String note, String who);

    /** Ends a situation with a result of type {@code closed}. False if it is not live. */
    boolean close(String template, int number, String note, String who);

    /**
     * Mutes nodes, named as in events. Throws an InputException for one that the knowledge lacks.
     *
     * @param duration in event time, from the watermark; null for until they are unmuted
     */
    void mute(List<String> nodes, @Nullable Duration duration, String note, String who);

    void unmute(List<String> nodes, String who);

    /** Those in force, with their nodes in prefixed form. */
    List<Mute> mutes();

    /** The registration of each live situation for its next iteration, by the template's own name. */
    Map<String, List<AreaRegistration>> areas();

    /** The journal of deployments, actions and verdicts, in order, after an entry's number. */
    List<Action> actions(long after, int limit);

    /**
     * A situation, live or ended.
     *
     * @param ending null while it is live
     * @param started the time of the indication that started it
     * @param nodes those of that indication
     * @param iteration the last one that it was granted, or that it ended with
     * @param results how many it has published
     * @param reason why it ended, such as the place of its termination rule
     */
    record Situation(
            String template,
            int number,
            Output.Result.@Nullable Type ending,
            long started,
            Area nodes,
            int iteration,
            TimeFrame frame,
            int results,
            @Nullable String acknowledgedBy,
            @Nullable String reason) {}

    /**
     * An entry of the journal.
     *
     * @param eventTime the watermark at which it took effect; null if no event had come
     * @param kind {@code deploy}, {@code activate}, {@code remove}, {@code put-knowledge}, {@code remove-knowledge},
     *     {@code deploy-program}, {@code remove-program}, {@code message}, {@code acknowledge}, {@code close},
     *     {@code mute}, {@code unmute} or {@code quarantine}
     */
    record Action(
            long number,
            Instant at,
            @Nullable Long eventTime,
            String who,
            String kind,
            String subject,
            String detail) {}
}
