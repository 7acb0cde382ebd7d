package org.fovea.api.program;

import java.util.Map;
import org.fovea.api.events.Event;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** An operator's clock and its ways out. Only to be called from within the operator's own methods. */
public interface ProgramHost {
    /** The event clock in Unix milliseconds, which never moves back. Before {@link Operator#start}, far in the past. */
    long now();

    /** False in a replay or a trial, whose lines are only recorded. */
    boolean isLive();

    /**
     * Writes to the outlet that the event's type names, at {@link #now}. Programs get the event as it is. Templates get
     * its value and its fields or text, and can read it by node if the knowledge declares some stream for that node.
     */
    void publish(Event event);

    /**
     * Writes a line of responses.jsonl: {@code program}, {@code time} in seconds, and then the fields in their order.
     *
     * @param subject what lines are counted and found by, such as a rule's id; it is not itself written
     * @param time in Unix milliseconds
     * @param fields plain data that it will not change later
     */
    void respond(String subject, long time, Map<String, @Nullable Object> fields);

    /** Likewise for matches.jsonl, where the subject is the output's name. */
    void match(String subject, long time, Map<String, @Nullable Object> fields);

    /** Reports an error and goes on. Those at one place are folded, and a replay then exits with status 1. */
    void problem(SourcePosition position, String problem);

    /** Like {@link #problem}, but only the first at each place is shown, and the run counts as sound. */
    void warning(SourcePosition position, String warning);
}
